use crate::ui::kit::language::texts;

texts! {
    kept => "已可离线使用，添加到主屏幕更方便", "Ready to use offline. Add it to your home screen.";
}
