use super::results::Measure;
use crate::ui::kit::language::texts;

texts! {
    about => "四种方法在这台设备上跑同样的输入，规模逐次翻倍。双对数图上的斜率就是增长的指数。递增的输入对四种方法都是最坏情况。",
        "The four methods run on this device, on the same inputs of doubling size. On a log-log chart, the slope is the exponent of growth. Rising heights are the worst case for all four.";
    input => "输入", "Input";
    own => "我的高度", "My heights";
    about_own(count: &str) => "从本页的 {count} 个高度里取开头的一段，逐次加倍，直到全部。",
        "Ever longer starts of this page's {count} heights, up to all of them.";
    budget => "每种方法的时限", "Time for each";
    start => "开始竞速", "Start the race";
    stop => "停止", "Stop";
    export => "CSV", "CSV";
    progress => "竞速进度", "Progress of the race";
    running => "进行中…", "Running…";
    finished => "已完成", "Finished";
    stopped => "已停止", "Stopped";
    raced(shape: &str) => "{shape}输入", "{shape}";
    chart => "各方法随规模增长的双对数图", "Log-log chart of each method's growth";
    vertical_axis => "纵轴", "Vertical axis";
    size => "导弹数 n", "Missiles, n";
    time => "用时", "Time";
    comparisons => "比较次数", "Comparisons";
    method => "方法", "Method";
    exponent => "拟合指数", "Fitted exponent";
    last_lap => "最大规模", "Largest input";
    compared(count: &str) => "比较 {count} 次", "{count} comparisons";
    dropped => "来不及跑下一轮", "No time for the next size";
}

impl Text {
    pub fn measure(self, measure: Measure) -> &'static str {
        match measure {
            Measure::Time => self.time(),
            Measure::Comparisons => self.comparisons(),
        }
    }
}
