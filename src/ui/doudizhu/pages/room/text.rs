//! The words of rooms.

use crate::core::doudizhu::room::{MAX_PEOPLE, Out, Snapshot};
use crate::ui::doudizhu::board::words;
use crate::ui::kit::language::texts;

texts! {
    title => "好友房", "Play with friends";
    create_heading => "开一桌，叫上朋友", "Open a table for your friends";
    create_detail => "朋友点开链接就能入座，不用注册。人不够，电脑来凑。",
        "Send them a link and they sit down, with no account. Bots fill the empty seats.";
    create => "创建房间", "Create a room";
    go_back => "回到房间", "Back to your room";
    join_heading => "朋友邀你来斗地主", "You are invited to Dou Dizhu";
    join_detail => "名字和头像已经备好，也可以换一个。", "A name and a face are ready. Change them if you like.";
    sit => "入座", "Take a seat";
    name => "名字", "Name";
    face => "头像", "Face";
    name_empty => "请写一个名字", "Please type a name";
    name_too_long(most: usize) => "名字最多 {most} 个字", "A name has at most {most} characters";
    edit_profile => "改名字和头像", "Change your name and face";
    save => "保存", "Save";

    cut_link => "链接不完整", "The link is cut short";
    cut_link_detail => "它可能被截断或抄错了。请朋友重新发一次，或者扫房间里的二维码。",
        "It may have been cut off or mistyped. Ask your friend to send it again, or scan the room’s QR code.";
    other_version => "版本不一样", "The versions differ";
    other_version_detail => "这个房间是用另一个版本的牌桌开的。请双方都刷新或更新到最新版，再重新开一间。",
        "This room was opened with another version of Paizhuo. Both of you should reload or update, and open a new room.";
    open_own => "自己开一间", "Open your own room";
    history => "看战绩", "See your games";
    sit_again => "重新入座", "Sit down again";
    retry => "重试", "Try again";
    overtaken => "房间已在另一个标签页打开", "The room is open in another tab";
    overtaken_detail => "一个浏览器只占一个座位。朋友请用自己的手机打开链接。",
        "One browser has one seat. Friends open the link on their own phones.";
    go_on_here => "在这里继续", "Go on here";
    knocking => "正在进入房间…", "Entering the room…";
    knocking_detail => "房主的手机一应答，你就能入座。", "You are seated as soon as the host’s phone answers.";
    host_asleep => "房主暂时不在", "The host is not here yet";
    host_asleep_detail => "请留在这一页。房主回到房间后，你会自动入座。",
        "Stay on this page, and you are seated when the host comes back to the room.";
    not_in => "还没能进入房间", "You are not in the room yet";
    not_in_detail => "连上之后会自动入座。", "You are seated once there is a connection.";
    stop_waiting => "不等了", "Stop waiting";

    connecting => "正在连接…", "Connecting…";
    unreachable => "连不上中转服务器，请检查网络。", "No relay server can be reached. Check your connection.";
    unlisted => "本站的 relays.json 里没有可用的中转服务器。", "This site’s relays.json lists no usable relay server.";
    host_away => "房主暂时离开，回来后继续", "The host is away. Play goes on when they return";

    room => "房间", "Room";
    people => "成员", "People";
    score => "积分", "Scores";
    options => "玩法", "Rules";
    invite_tab => "邀请", "Invite";
    seats => "座位", "Seats";
    empty_seat => "空位", "Free seat";
    bot_fills => "电脑补位", "A bot fills it";
    you => "你", "You";
    host => "房主", "Host";
    bot => "电脑", "Bot";
    watcher => "观战", "Watching";
    away => "离线", "Away";
    watchers(names: &str) => "观战：{names}", "Watching: {names}";
    invite => "邀请好友", "Invite";
    copy_link => "复制链接", "Copy link";
    invite_detail => "发链接，或者扫码", "Send the link, or let them scan it";
    only_here => "此地址仅本机可用", "This address opens only on this device";
    qr_code => "房间链接的二维码", "QR code of the room’s link";
    start => "开始游戏", "Start game";
    awaiting_start => "等房主开始游戏", "Waiting for the host to start";
    shuffling => "正在洗牌…", "Shuffling…";

    lock => "锁上房间，不再进人", "Lock the room to newcomers";
    locked_note => "房间已上锁，新朋友暂时进不来。", "The room is locked, so nobody new can come in.";
    remove => "请离", "Remove";
    remove_question(name: &str) => "请{name}离开？", "Remove {name}?";
    remove_detail => "空出的座位由电脑接着打。锁上房间，对方就不能换个浏览器再进来。",
        "A bot plays on in a seat that is left. Lock the room to keep them from returning in another browser.";
    leave => "离开房间", "Leave the room";
    leave_question => "离开房间？", "Leave the room?";
    leave_detail => "你的座位会让出来，没打完的一局由电脑接着打。", "You give up your seat, and a bot finishes any deal in progress.";
    close_room => "解散房间", "Close the room";
    close_question => "解散房间？", "Close the room?";
    close_detail => "所有人都会离开，链接随即失效，没打完的一局不计分。",
        "Everyone leaves, the link stops working, and a deal in progress is not scored.";

    deals => "局数", "Deals";
    deal_count(count: u8) => "{count} 局", "{count} deals";
    clock => "每步限时（秒）", "Seconds a turn";
    no_clock => "不限时", "No clock";
    per_turn(seconds: u8) => "每步 {seconds} 秒", "{seconds} s a turn";
    level => "电脑水平", "Bots’ level";
    hints => "高手提示", "Expert hints";
    blind => "下一局明牌开始", "Show my hand from the next deal";
    host_chooses => "玩法由房主选择。", "The host chooses these.";
    fixed_in_play => "打完这一局才能改。", "These can be changed once this deal is over.";
    next_mode(mode: &str) => "下一局改玩{mode}", "Next deal: {mode}";
    next_table(mode: &str) => "下一局改玩{mode}，重新开一场", "Next deal: {mode}, in a new match";
    other_table => "人数变了，下一局起重新开一场。", "With another number of players, the next deal starts a new match.";
    next_match => "局数从下一场起生效。", "The number of deals counts from the next match.";

    deal_of(number: usize, length: u8) => "第 {number}/{length} 局", "Deal {number} of {length}";
    seconds_left(seconds: u32) => "还剩 {seconds} 秒", "{seconds} seconds left";
    on_autopilot => "托管中，由电脑代打", "A bot is playing for you";
    awaiting(names: &str) => "等待{names}…", "Waiting for {names}…";
    talk => "聊天", "Talk";
    says(name: &str, words: &str) => "{name}：{words}", "{name}: {words}";
    again => "再来一局", "Play again";
    wait_no_more => "不等了", "Deal now";
    match_over(names: &str) => "本场结束，{names}第一", "Match over. First: {names}";
    fair => "已核对：发牌没被挑选过", "Checked: nobody chose this deal";
    reshuffled(times: u8) => "发牌核对无误，但之前重洗过 {times} 次", "The deal checks out; shuffles given up before it: {times}";
    unchecked => "洗牌时你不在线，无法核对", "You missed the shuffle, so it can’t be checked";
    unfair => "核对不符：这不是大家一起洗出的牌", "Check failed: this is not the deal you all shuffled";
}

impl Text {
    pub fn words(self) -> words::Text {
        words::Text(self.0)
    }

    pub fn watching(self, snapshot: &Snapshot) -> &'static str {
        match snapshot.is_next(snapshot.you) {
            true => self.0.pick("观战中，下一局轮到你上场", "You are watching, and play from the next deal"),
            false => self.0.pick("观战中", "You are watching"),
        }
    }

    /// A heading, and what there is to add.
    pub fn out(self, out: Out) -> (&'static str, String) {
        let (heading, detail) = match out {
            Out::Left => self.0.pick(
                ("你已离开房间", "打完的牌局都在战绩里。"),
                ("You have left the room", "The deals that you finished are in your history."),
            ),
            Out::Removed => self.0.pick(
                ("房主请你离开了房间", "打完的牌局都在战绩里。"),
                ("The host has removed you", "The deals that you finished are in your history."),
            ),
            Out::Full => {
                let chinese = ("房间满了", format!("一间房最多 {MAX_PEOPLE} 个人，连观战的在内。"));
                let english =
                    ("The room is full", format!("A room holds {MAX_PEOPLE} people, with its watchers."));
                return self.0.pick(chinese, english);
            }
            Out::Locked => self.0.pick(
                ("房间已上锁", "请房主开锁后再试。"),
                ("The room is locked", "Ask the host to unlock it, and try again."),
            ),
            Out::Closed => self.0.pick(
                ("房间已解散", "这个链接不能再用了。"),
                ("The room has closed", "Its link no longer works."),
            ),
            Out::OtherVersion => (self.other_version(), self.other_version_detail()),
        };
        (heading, detail.to_owned())
    }
}
