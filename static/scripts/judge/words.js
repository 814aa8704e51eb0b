// The judge's words in both languages. The causes come worded from its worker.

import { MAX_KILOBYTES } from "./judging.js";

/** @param {number} bytes */
const megabytes = (bytes) => `${(Math.ceil(bytes / 1e5) / 10).toFixed(1)} MB`;

export const LANGUAGES = { C: "C", Cpp: "C++", Python: "Python", Java: "Java" };

const CHINESE = {
  source: "你的代码",
  placeholder: "把 C、C++ 或 Python 代码粘贴到这里",
  note: `代码只在这台设备上运行和保存，最多 ${MAX_KILOBYTES} KB。`,
  language: "语言",
  guessed: "自动识别语言",
  open: "打开源文件",
  answersOnly: "只看答案，不管提示语和格式",
  judge: "评测",
  stop: "停止",
  remove: "删除已下载的编译器",
  steps: {
    Starting: "正在准备…",
    Downloading: "正在下载编译器…",
    Building: "正在编译…",
    Testing: "正在评测…",
    Shrinking: "正在找最小的出错输入…",
    SeekingTheCause: "正在找原因…",
  },
  megabytes,
  troubles: {
    empty: "先粘贴代码，或者打开一个源文件。",
    tooLong: `代码超过了 ${MAX_KILOBYTES} KB，不能评测，也不会保存。`,
    unreadable: "这个文件读不出来。请选 .c、.cpp 或 .py 源文件。",
    java: "网页里跑不了 Java。可以用命令行评测，或者把输出粘贴到“对比输出”里。",
    noCompilers: "这个站点没有带编译器。可以用命令行评测，或者把输出粘贴到“对比输出”里。",
    oldBrowser: "这个浏览器太旧，跑不了编译器。请升级浏览器，或者把输出粘贴到“对比输出”里。",
    notLoaded: "评测程序没有加载成功。请检查网络，再试一次。",
    interrupted: "下载中断了。再点“评测”会接着下载。",
    failed: "编译器没能跑完，可能是内存不够或浏览器太旧。关掉别的页面再试，或者换台电脑。",
  },
  offer: (/** @type {string} */ name, /** @type {number} */ bytes) =>
    `要先下载${name === "clang" ? " C/C++ 编译器" : " Python 解释器"}，${megabytes(bytes)}。`,
  kept: "只下载一次，以后没网也能用。",
  lacksRoom: "这个浏览器存不下它，下次打开还得重新下载。",
  lacksMemory: "这台设备的内存可能不够（编译要 600 MB 左右），建议换台电脑。",
  download: "下载并评测",
  stale: "代码或选项改过了，下面是上一次的结果。",
  unbuilt: "编译错误",
  wideMark: (/** @type {string} */ mark) => `这一行有中文标点“${mark}”，要换成英文的。`,
  line: (/** @type {number} */ line) => `第 ${line} 行`,
  log: "编译器的完整输出",
  verdicts: {
    Right: "通过",
    WrongLayout: "格式错误",
    WrongExit: "返回值不是 0",
    WrongAnswer: "答案错误",
    Crash: "运行错误",
    Timeout: "运行超时",
    Flood: "输出超限",
    OutOfMemory: "内存超限",
  },
  passed: (/** @type {number} */ total, /** @type {number} */ seconds) =>
    `${total} 个测试点的答案全对，最慢的用了 ${seconds.toFixed(2)} 秒。`,
  failed: (/** @type {number} */ test, /** @type {number} */ total) =>
    test === 1 ? "样例没过。" : `第 ${test} 个测试点没过，共 ${total} 个。`,
  allAnswers: (/** @type {number} */ total) => `${total} 个测试点的答案全对，但交到评测机上过不了。`,
  limit: (/** @type {number} */ seconds) => `每个测试点限时 ${seconds} 秒。`,
  likely: (/** @type {string[]} */ [cause]) => `可能的原因：${cause}。`,
  also: (/** @type {string} */ verdict, /** @type {string[]} */ [cause] = []) =>
    `另外，评测机还会判“${verdict}”${cause ? `：${cause}` : ""}。`,
  differs: (/** @type {number[]} */ [line, column]) => `第一处不同在第 ${line} 行第 ${column} 列。`,
  title: (/** @type {string} */ name, /** @type {string} */ title) =>
    name === "counted" ? "课程设计（先写个数）" : title.startsWith("Course") ? "课程设计" : title,
  fits: (/** @type {string} */ title) => `按“${title}”的格式，它的答案全对。`,
  judgeAs: (/** @type {string} */ title) => `按“${title}”评测`,
  judgedAs: (/** @type {string} */ title) => `按“${title}”评测的结果。`,
  ownRules: "程序自己的规则",
  input: "输入",
  smallest: "最小的出错输入",
  expected: "正确的输出",
  output: "你的输出",
  errors: "报错信息",
  nothing: "（没有输出）",
  onlyTheStart: "太长，只显示开头",
  stepThrough: "一步步看这个输入",
};

/** @type {typeof CHINESE} */
const ENGLISH = {
  source: "Your source",
  placeholder: "Paste C, C++ or Python here",
  note: `It is run and kept on this device alone, up to ${MAX_KILOBYTES} KB.`,
  language: "Language",
  guessed: "Any language",
  open: "Open a source",
  answersOnly: "Answers only, whatever the wording",
  judge: "Judge it",
  stop: "Stop",
  remove: "Delete the downloaded compilers",
  steps: {
    Starting: "Getting ready…",
    Downloading: "Downloading the compiler…",
    Building: "Compiling…",
    Testing: "Testing…",
    Shrinking: "Looking for the smallest failing input…",
    SeekingTheCause: "Looking for the cause…",
  },
  megabytes,
  troubles: {
    empty: "Paste a program or open its source first.",
    tooLong: `The source is over ${MAX_KILOBYTES} KB, so it is neither judged nor kept.`,
    unreadable: "That file cannot be read. Choose a .c, .cpp or .py source.",
    java: "The page cannot run Java. Use the console program, or paste the output under “Compare output”.",
    noCompilers:
      "This site has no compilers. Use the console program, or paste the output under “Compare output”.",
    oldBrowser:
      "This browser is too old for the compilers. Update it, or paste the output under “Compare output”.",
    notLoaded: "The judge did not load. Check the connection and try again.",
    interrupted: "The download broke off. Judge again, and it goes on from there.",
    failed:
      "The compiler did not finish. Memory may be short, or the browser too old. Close other tabs, or try a computer.",
  },
  offer: (name, bytes) =>
    `This needs a download of ${megabytes(bytes)} for ${name === "clang" ? "C and C++" : "Python"}. `,
  kept: "It is then kept, and works offline.",
  lacksRoom: "This browser cannot keep it, so each visit downloads it again.",
  lacksMemory: "This device may lack the 600 MB or so that compiling takes. A computer is safer.",
  download: "Download and judge",
  stale: "The source or a choice has changed. This is the earlier result.",
  unbuilt: "Compile error",
  wideMark: (/** @type {string} */ mark) => `This line has a full-width “${mark}”. Use the ASCII mark.`,
  line: (line) => `Line ${line}`,
  log: "All that the compiler said",
  verdicts: {
    Right: "Passed",
    WrongLayout: "Wrong layout",
    WrongExit: "Wrong exit",
    WrongAnswer: "Wrong answer",
    Crash: "Crash",
    Timeout: "Timeout",
    Flood: "Too much output",
    OutOfMemory: "Too much memory",
  },
  passed: (total, seconds) =>
    `The answers are right in all ${total} tests. The slowest took ${seconds.toFixed(2)} s.`,
  failed: (test, total) => (test === 1 ? "It fails on the sample. " : `It fails test ${test} of ${total}. `),
  allAnswers: (total) => `The answers are right in all ${total} tests, but a judge would reject it. `,
  limit: (seconds) => `A test may take ${seconds} s.`,
  likely: ([, cause]) => `Likely cause: ${cause}.`,
  also: (verdict, [, cause] = []) => `A judge would also say “${verdict}”${cause ? `: ${cause}` : ""}.`,
  differs: ([line, column]) => `The first difference is at line ${line}, column ${column}.`,
  title: (name, title) =>
    name === "counted" ? "Course, with a count first" : title.startsWith("Course") ? "Course" : title,
  fits: (title) => `Its answers are all right for “${title}”.`,
  judgeAs: (title) => `Judge it by “${title}”`,
  judgedAs: (title) => `Judged by “${title}”.`,
  ownRules: "the program's own rules",
  input: "Input",
  smallest: "Smallest failing input",
  expected: "Right output",
  output: "Your output",
  errors: "Its last messages",
  nothing: "(nothing)",
  onlyTheStart: "Only the start is shown",
  stepThrough: "Step through this input",
};

/** @typedef {typeof CHINESE} Words */

/** @param {string} tag */
export const wordsIn = (tag) => (tag.startsWith("zh") ? CHINESE : ENGLISH);
