use yew::Callback;

use crate::core::lab::{Format as _, Misread};
use crate::core::polynomial::{Cause, Format, MAX_DIGITS, MAX_PRODUCT_TERMS, MAX_TERMS, Refusal, Shape};
use crate::ui::kit::language::texts;
use crate::ui::labs::frame::{self, grouped};

texts! {
    title => "稀疏多项式", "Sparse polynomials";
    results_tab => "结果", "Results";
    values_tab => "图像·求值", "Plot, value";
    list_tab => "链表", "List";

    operand_a => "多项式 A", "Polynomial A";
    operand_b => "多项式 B", "Polynomial B";
    both => "A 和 B", "A and B";
    type_apart => "改为分别输入", "Type them one by one";
    read_as_both => "把它读作 A 和 B", "Read it as both A and B";
    keys => "常用符号", "Symbol keys";
    how_many => "每个多项式的项数", "Terms in each";
    terms_each(count: &str) => "A 和 B 各 {count} 项", "Terms in each of A and B: {count}";
    notations => "可以写 3x^4 - 2x² + 5、1/3x、2*x**3、x^-2 或 LaTeX；也可以先写项数，再写各项的系数和指数：2 3 4 -1 0 就是 3x⁴ − 1。一个文件里放两个多项式。",
        "Write 3x^4 - 2x² + 5, 1/3x, 2*x**3, x^-2 or LaTeX. Or give a count and then coefficient-exponent pairs: 2 3 4 -1 0 is 3x⁴ − 1. A file holds both polynomials.";
    stated_limits(terms: &str, digits: &str, product: &str) =>
        "每个多项式最多 {terms} 项，每个数最多 {digits} 位，指数是 64 位整数，乘积最多 {product} 项。几秒钟算不完的输入会被拒绝。",
        "A polynomial may have {terms} terms, a number {digits} digits, and a product {product} terms. Exponents are 64-bit integers. Arithmetic that would take more than a few seconds is refused.";

    precision => "系数", "Numbers";
    exact => "精确", "Exact";
    two_decimals => "两位小数", "2 decimals";
    copy_as => "复制为", "Copy as";
    as_text => "文本", "Text";
    as_pairs => "数对", "Pairs";
    copy(name: &str) => "复制 {name}", "Copy {name}";
    digits_left_out(count: &str) => "…略去 {count} 位…", "…{count} more digits…";
    download(name: &str) => "下载 {name}", "Download {name}";

    value_at => "求值", "Value at a point";
    point => "x 的值", "The value of x";
    point_hint => "整数、小数或分数，如 -1.5、2/3", "An integer, a decimal or a fraction, such as -1.5 or 2/3";
    plotted => "画出的结果", "The result to plot";
    plot(name: &str) => "A、B 和 {name} 的图像", "Plot of A, B and {name}";
    gaps => "没有定义或大到画不出的部分留空。", "Where a value is undefined or too large to draw, there is a gap.";
    left => "向左", "Move left";
    right => "向右", "Move right";

    missing => "这里缺一个多项式", "A polynomial is missing here";
    extra => "多项式已经结束，后面还有多余的内容。请检查项数和换行", "There is more after the polynomial. Check the count and the line breaks";
    expected_term => "这里应该是数字或 x", "A number or x belongs here";
    expected_operator => "这里应该是 + 或 -；指数请用 ^ 写", "A + or - belongs here. Write exponents with ^";
    expected_exponent => "^ 后面应该是指数", "An exponent belongs after ^";
    fractional_exponent => "指数必须是整数", "An exponent must be an integer";
    unknown_symbol(word: &str) => "不认识“{word}”，变量只能是 x", "“{word}” is not known here: the only variable is x";
    unclosed_bracket => "这个括号没有闭合", "This bracket is not closed";
    unexpanded_bracket => "括号里只能有一项，请先展开", "Brackets may hold one term only. Expand them first";
    not_a_number => "这里应该是一个数", "A number belongs here";
    not_a_count => "数对之前应该先写项数", "The count of terms belongs before the pairs";
    too_few_terms(count: &str, found: usize) => "项数写的是 {count}，后面却只有 {found} 对系数和指数",
        "The count is {count}, but the pairs that follow number {found}";
    too_many_terms(most: &str) => "项数太多，最多 {most} 项", "Too many terms: the limit is {most}";
    other_format(title: &str) => "这像是“{title}”的输入格式，照常读会读错", "This looks like an input for {title}, and would be misread here";
    coefficient_first => "系数在前", "Coefficient first";
    exponent_first(title: &str) => "指数在前（{title}）", "Exponent first ({title})";
    one_polynomial(title: &str) => "只有一个多项式（{title}）", "One polynomial ({title})";
    counts_against_lines => "项数好像漏了或者不对：请在每个多项式前写上项数，或者在它后面写 0 0",
        "The counts seem to be missing or wrong. Start each polynomial with its count of terms, or end it with 0 0";
    unpaired => "这个数没有配对：系数和指数要成对出现", "This number has no partner: coefficients and exponents come in pairs";
    unended => "这个多项式没有以指数为 0 的一项结束", "This polynomial does not end with a term of exponent 0";
    not_two_brackets => "请写成 (A)+(B)、(A)-(B) 或 (A)*(B)", "Write it as (A)+(B), (A)-(B) or (A)*(B)";
    exponent_overflow => "指数超出了 64 位整数的范围", "An exponent overflows 64 bits";
    number_too_long(most: &str) => "数太大，超过了 {most} 位", "The number would have more than {most} digits";
    product_too_large(most: &str) => "乘积超过了 {most} 项", "The product has more than {most} terms";
    too_many_digits(most: &str) => "各项系数合计超过了 {most} 位", "The coefficients together have more than {most} digits";
    too_much_work => "运算量太大，几秒钟算不完。请缩短数字或减少项数",
        "That is more than a few seconds of arithmetic. Use shorter numbers or fewer terms";
    division_by_zero => "不能除以 0", "Division by zero";
}

impl Text {
    pub fn shape(self, shape: Shape) -> &'static str {
        match shape {
            Shape::Dense => self.0.pick("稠密", "Dense"),
            Shape::Sparse => self.0.pick("稀疏", "Sparse"),
        }
    }

    pub fn limits(self) -> String {
        self.stated_limits(&grouped(MAX_TERMS), &grouped(MAX_DIGITS), &grouped(MAX_PRODUCT_TERMS))
    }

    /// What sets one reading of a doubtful input apart.
    pub fn reading(self, format: Format) -> String {
        match format {
            Format::Course => self.coefficient_first().into(),
            Format::Patb1010 => self.one_polynomial(format.title()),
            _ => self.exponent_first(format.title()),
        }
    }

    pub fn misread(self, Misread { place, cause }: &Misread<Cause>) -> String {
        match *cause {
            Cause::Missing => self.missing().into(),
            Cause::Extra => self.extra().into(),
            Cause::ExpectedTerm => self.expected_term().into(),
            Cause::ExpectedOperator => self.expected_operator().into(),
            Cause::ExpectedExponent => self.expected_exponent().into(),
            Cause::FractionalExponent => self.fractional_exponent().into(),
            Cause::UnknownSymbol => self.unknown_symbol(&place.excerpt),
            Cause::UnclosedBracket => self.unclosed_bracket().into(),
            Cause::UnexpandedBracket => self.unexpanded_bracket().into(),
            Cause::NotANumber => self.not_a_number().into(),
            Cause::NotACount => self.not_a_count().into(),
            Cause::TooFewTerms { found } => self.too_few_terms(&place.excerpt, found),
            Cause::TooManyTerms => self.too_many_terms(&grouped(MAX_TERMS)),
            Cause::Refused(refusal) => self.refusal(refusal),
            Cause::OtherFormat(format) => self.other_format(format.title()),
            Cause::Doubt(_) => frame::Text(self.0).doubtful().into(),
            Cause::CountsAgainstLines => self.counts_against_lines().into(),
            Cause::Unpaired => self.unpaired().into(),
            Cause::Unended => self.unended().into(),
            Cause::NotTwoBrackets => self.not_two_brackets().into(),
        }
    }

    pub fn explainer(self) -> Callback<Refusal, String> {
        Callback::from(move |refusal| self.refusal(refusal))
    }

    pub fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::ExponentOverflow => self.exponent_overflow().into(),
            Refusal::NumberTooLong => self.number_too_long(&grouped(MAX_DIGITS)),
            Refusal::ProductTooLarge => self.product_too_large(&grouped(MAX_PRODUCT_TERMS)),
            Refusal::TooManyDigits { limit } => self.too_many_digits(&grouped(limit)),
            Refusal::TooMuchWork => self.too_much_work().into(),
            Refusal::DivisionByZero => self.division_by_zero().into(),
        }
    }
}
