use crate::ui::kit::language::texts;

texts! {
    sections => "栏目", "Sections";
    check_tab => "对拍", "Check";
    working => "正在计算…", "Working…";
    retry => "重试", "Try again";
    open_file => "文件", "File";
    help => "写法和限制", "Notation and limits";
    file_limit(megabytes: usize) => "文件最大 {megabytes} MB。", "A file may have {megabytes} MB. ";
    kept(kilobytes: usize) => "{kilobytes} KB 以内的输入会留在这台设备上。", "An input of up to {kilobytes} KB is kept on this device. ";
    not_kept(kilobytes: usize) => "这份输入超过 {kilobytes} KB，离开本页后不会保留。",
        "This input is over {kilobytes} KB, so it is not kept once you leave the page.";
    recall => "换回之前的输入", "Back to the earlier input";
    doubtful => "这份输入有两种读法，答案不一样，请选一种", "This can be read in two ways, with different answers. Choose one";
    remove => "移除", "Remove";
    long_text(label: &str, kilobytes: &str) => "{label} · {kilobytes} KB 文本", "{label} · {kilobytes} KB of text";
    at(line: usize, column: usize) => "第 {line} 行第 {column} 列：", "Line {line}, column {column}: ";
    paste_too_large(megabytes: usize) => "粘贴的内容太长，最多 {megabytes} MB",
        "That is too much to paste: the limit is {megabytes} MB";

    generate => "生成", "Generate";
    generate_title => "生成输入", "Generate an input";
    shape => "形状", "Shape";
    usual_sizes => "常用规模", "Usual sizes";
    bad_count(most: &str) => "请输入 1 到 {most} 之间的整数", "Enter a whole number from 1 to {most}";
    generated(shape: &str, seed: u32) => "已生成：{shape}，种子 {seed}", "Generated: {shape}, seed {seed}";

    share => "分享", "Share";
    link_limit(most: &str) => "链接最多容纳 {most} 个字符的输入；生成的输入不受限制。",
        "A link holds up to {most} characters of input, or a generated input of any size.";
    bad_link => "这个链接不完整，或来自更新的版本，没有打开。",
        "This link is damaged or comes from a newer version, so it was not opened.";

    first_page => "第一页", "First page";
    previous_page => "上一页", "Previous page";
    next_page => "下一页", "Next page";
    last_page => "最后一页", "Last page";
    zoom_in => "放大", "Zoom in";
    zoom_out => "缩小", "Zoom out";
}
