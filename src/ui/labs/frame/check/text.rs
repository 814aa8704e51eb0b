use crate::core::doudizhu::judge;
use crate::core::lab::Format;
use crate::core::{fishing, missiles, polynomial};
use crate::ui::kit::language::texts;
use crate::worker::check::Problem;

texts! {
    fold => "对拍：检查你的程序", "Check your own program";
    format => "题目格式", "Format";
    course => "课程设计", "Course";
    counted => "课程设计（先写个数）", "Course, with a count first";
    read_as(title: &str) => "按“{title}”读", "Read it as {title}";

    rewrite => "改写成这个格式", "Rewrite it in this format";

    judge => "评测你的代码", "Judge your source";
    test_files => "测试数据", "Test files";
    pack => "测试包（含边界情况）", "Test set, with edge cases";
    own_input => "当前输入和答案", "This input and its answer";
    on_the_console => "命令行程序也能评测，还支持 Java 和别的语言：",
        "The console program judges too, and takes Java and any other language:";
    unfit => "本页的输入写不成这个格式。可以换个格式，或在对拍里选一个测试用例。",
        "This page's input cannot be written in this format. Choose another format, or one of the check's tests.";
    unanswered(cause: &str) => "没有答案可给：{cause}。", "There is no answer to give. {cause}.";

    compare => "对比输出", "Compare output";
    case => "你的程序读入的是", "Your program read";
    page_input => "本页的输入", "This page's input";
    input => "输入", "Input";
    answer => "正确的输出", "Right output";
    only_the_start => "太长，只显示开头", "Only the start is shown";
    open_case => "打开这个用例", "Open this case";
    your_output => "你的程序的输出", "Your program's output";
    open_output => "打开输出文件", "Open an output file";

    same => "完全一致", "The output is right";
    wrong_blanks => "答案对了，但空格或换行与要求不同，评测机可能判格式错误。",
        "The answer is right, but its blanks or line breaks are not as asked. A judge may reject that.";
    wrong_layout => "答案对了，但没有按要求的格式输出。", "The answer is there, but it is not printed as asked.";
    differs(line: usize, column: usize) => "第一处不同在第 {line} 行第 {column} 列",
        "The first difference is at line {line}, column {column}";
    expected => "应为", "Expected";
    found => "实为", "Found";
    ended => "（输出结束）", "(end of output)";
    likely(cause: &str) => "可能的原因：{cause}。", "Likely cause: {cause}.";
}

impl Text {
    pub fn title(self, format: impl Format) -> &'static str {
        match format.name() {
            "counted" => self.counted(),
            _ if format.title().starts_with("Course") => self.course(),
            _ => format.title(),
        }
    }

    /// What the format's programs read and print.
    pub fn layout(self, problem: &Problem) -> &'static str {
        use missiles::Format as Missiles;
        use polynomial::Format as Polynomial;
        let (chinese, english) = match problem {
            Problem::Missiles(input) => match input.format() {
                Missiles::Plain | Missiles::Ybt1260 => (
                    "输入是一行高度。输出两行：最多拦截数，最少系统数。",
                    "The input is a line of heights. The output has the most stopped, then the fewest systems.",
                ),
                Missiles::Counted => (
                    "输入是个数，再是一行高度。输出两行：最多拦截数，最少系统数。",
                    "The input is a count and its heights. The output has the most stopped, then the fewest systems.",
                ),
                Missiles::Oj2945 => (
                    "输入是个数，再是一行高度。只输出最多拦截数。",
                    "The input is a count and its heights. The output is the most that one system stops.",
                ),
                Missiles::Hdu1257 => (
                    "输入有多组，读到文件结束，每组是个数和高度。每组输出一行最少系统数。",
                    "Cases run to the end of the input, each a count and its heights. Each gets a line with the fewest systems.",
                ),
                Missiles::Poj1887 => (
                    "每组高度以 -1 结束，再一个 -1 结束输入。每组输出编号和最多拦截数，组间空一行。",
                    "Each case ends with -1, and a further -1 ends the input. Each gets its number and the most stopped, with a blank line between cases.",
                ),
            },
            Problem::Polynomial(Polynomial::Course) => (
                "输入是两个多项式，各为项数和系数、指数对。输出 A、B、A+B、A-B 四行，保留两位小数。",
                "The input has two polynomials, each a count and coefficient-exponent pairs. The output has A, B, A+B and A-B to two decimals.",
            ),
            Problem::Polynomial(Polynomial::Pta) => (
                "输入是两个多项式，各为项数和系数、指数对。输出两行：乘积与和；零多项式写作 0 0。",
                "The input has two polynomials, each a count and coefficient-exponent pairs. The output has the product, then the sum. Zero is 0 0.",
            ),
            Problem::Polynomial(Polynomial::PtaL2018) => (
                "输入两行，各为项数和各项，指数在前。同样输出商和余式，保留一位小数；零多项式写作 0 0 0.0。",
                "Each of two lines has a count, then pairs with the exponent first. The quotient and the remainder are printed likewise, to one decimal. Zero is 0 0 0.0.",
            ),
            Problem::Polynomial(Polynomial::Pat1002) => (
                "输入两行，各为项数和各项，指数在前、系数在后。同样输出和，保留一位小数。",
                "Each of two lines has a count, then pairs with the exponent first. The sum is printed likewise, to one decimal.",
            ),
            Problem::Polynomial(Polynomial::Pat1009) => (
                "输入两行，各为项数和各项，指数在前、系数在后。同样输出乘积，保留一位小数。",
                "Each of two lines has a count, then pairs with the exponent first. The product is printed likewise, to one decimal.",
            ),
            Problem::Polynomial(Polynomial::Patb1010) => (
                "输入一行系数、指数对，没有项数。同样输出导数；零多项式写作 0 0。",
                "One line has coefficient-exponent pairs, with no count. The derivative is printed likewise. Zero is 0 0.",
            ),
            Problem::Polynomial(Polynomial::Wengkai) => (
                "输入两个多项式，每行一项，指数在前，各以指数 0 结束。输出和，如 3x2-x+9。",
                "Two polynomials come a term a line, exponent first, each ending with exponent 0. The sum is printed like 3x2-x+9.",
            ),
            Problem::Polynomial(Polynomial::Yan) => (
                "输入是 (A)+(B)、(A)-(B) 或 (A)*(B)。输出项数和各项的系数、指数，用逗号分隔。",
                "The input is (A)+(B), (A)-(B) or (A)*(B). The output is the count and the pairs, separated by commas.",
            ),
            Problem::Fishing { format: fishing::Format::Plain, .. } => (
                "输入两行，每行一手牌；相同的那张也收走。输出赢家、赢家的牌和桌上的牌。",
                "Each of two lines is a hand, and a catch takes the matched card. The output has the winner, their hand and the table.",
            ),
            Problem::Fishing { format: fishing::Format::Lamache, .. } => (
                "输入两个字符串，X 是 10；收牌的人接着出。输出赢家的牌，打不完则输出 -1。",
                "The input is two strings with X for ten, and a catcher plays again. The output is the winner's hand, or -1 if the game never ends.",
            ),
            Problem::Fishing { format: fishing::Format::Aha, .. } => (
                "输入每人六张牌。照书上印的程序：相同的那张留在桌上，小哈出完牌才判断胜负。",
                "Each hand has six cards. As in the book's printed program, the matched card stays, and the end is checked only after Ha's turn.",
            ),
            Problem::Judge(judge::Format::Plain, _) => (
                "输入两行：上一手和这一手，N 表示不出，没有癞子。输出两个牌型和能否压过。",
                "The two lines are the last play and the reply, with N to pass and no wild cards. The output has both kinds and the verdict.",
            ),
            Problem::Judge(judge::Format::Huawei088, _) => (
                "一行两手牌，用 - 连接，JOKER 是大王。输出较大的一手，无法比较则输出 ERROR。",
                "A line has two plays joined by -, with JOKER for the big joker. The output is the higher play, or ERROR if neither is.",
            ),
        };
        self.0.pick(chinese, english)
    }
}
