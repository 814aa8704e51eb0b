use crate::ui::kit::language::texts;

texts! {
    site => "牌桌", "Paizhuo";
    motto => "沏壶茶，打两把", "Paizhuo";
    doudizhu => "斗地主", "Dou Dizhu";
    doudizhu_pitch => "四档电脑对手，公平发牌，打完还能复盘", "Four levels of bots, fair deals, and a review after each game";
    play => "入座开打", "Take a seat";
    more_doudizhu => "更多斗地主", "More Dou Dizhu";
    puzzles => "残局", "Puzzles";
    history => "战绩", "History";
    judge => "牌型裁判", "Judge";
    rules => "规则", "Rules";
    learn => "边玩边学", "Play and learn";
    fishing => "小猫钓鱼", "Kitten fishing";
    fishing_pitch => "陪孩子翻牌，顺便看懂队列和栈", "A children's game, and a queue and a stack to watch";
    missiles => "拦截导弹", "Missile lab";
    missiles_pitch => "最长不升子序列：四种算法，逐步演示", "The longest non-rising run, by four methods";
    polynomial => "一元多项式", "Polynomial lab";
    polynomial_pitch => "精确的加减乘，看链表怎样合并", "Exact arithmetic on a linked list";
    promise => "没有广告，不用注册，数据只留在你的设备上", "No ads and no account. Your data stays on your device.";
    kept => "已可离线使用，添加到主屏幕更方便", "Ready to use offline. Add it to your home screen.";
}
