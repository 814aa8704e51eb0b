use crate::ui::kit::language::texts;

texts! {
    controls => "播放控制", "Playback";
    play => "播放", "Play";
    pause => "暂停", "Pause";
    back => "上一步", "Step back";
    forward => "下一步", "Step forward";
    to_start => "回到开头", "Jump to the start";
    to_end => "跳到结尾", "Jump to the end";
    speed => "播放速度", "Playback speed";
    timeline => "时间轴", "Timeline";
    position(step: usize, last: usize) => "第 {step} 步，共 {last} 步", "Step {step} of {last}";
}
