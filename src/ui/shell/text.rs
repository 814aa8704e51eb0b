use crate::ui::kit::language::texts;

texts! {
    kept => "已可离线使用，添加到主屏幕更方便", "Ready to use offline. Add it to your home screen.";
    data => "我的数据", "Data";
    data_note => "牌局、战绩和进度只保存在这台设备上。换手机前先导出，再到新手机上导入。",
        "Games and progress are kept on this device alone. Export them to move to another.";
    export => "导出", "Export";
    import => "导入", "Import";
    imported => "已导入，并与现有数据合并", "Imported and merged with your data";
    partly_imported(merged: usize, skipped: usize) =>
        "已导入 {merged} 项；另有 {skipped} 项已损坏、来自更新的版本或无法保存。",
        "Imported: {merged}. Left out as damaged, too new or impossible to store: {skipped}.";
    not_a_backup => "这不是牌桌导出的文件，或者文件不完整。现有数据没有改动。",
        "This is not a whole file exported from Paizhuo. Nothing was changed.";
    newer_backup => "这个文件来自更新的版本，请先更新再导入。现有数据没有改动。",
        "This file comes from a newer version. Update first. Nothing was changed.";
}
