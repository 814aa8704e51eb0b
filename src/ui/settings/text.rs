use crate::ui::language::texts;

texts! {
    language => "语言", "Language";
    sound => "声音", "Sound";
    speed => "速度", "Speed";
    slow => "慢", "Slow";
    normal => "适中", "Normal";
    fast => "快", "Fast";
    reduced_motion => "减少动画", "Reduce motion";
    large_cards => "大字牌面", "Large cards";
}
