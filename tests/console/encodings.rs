//! Input as Chinese Windows saves it.

use std::io::{BufRead, BufReader, Write};

use super::{answer, run_on_bytes, spawn};

fn gbk(text: &str) -> Vec<u8> {
    encoding_rs::GBK.encode(text).0.into()
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn every_command_reads_gbk_and_utf16() {
    let late_words = format!("{}\n输出样例：\n1", "500 ".repeat(50_000));
    for (command, input) in [
        ("missiles", "序号,高度\r\n1,389\r\n2,207\r\n3,300\r\n"),
        ("missiles", "389，207，300"),
        ("missiles", &late_words),
        ("fishing", "小哈：3 1 3 5 6 4\r\n小哼：2 4 1 2 5 6\r\n"),
        ("poly", "多项式\r\nx＋1\r\n2×x\r\n"),
        ("judge", "小王\r\n大王\r\n"),
        ("engine", "{\"op\":\"moves\",\"hand\":\"34\"}\r\n"),
    ] {
        let expected = answer(&[command], input);
        for bytes in [gbk(input), utf16(input)] {
            let output = String::from_utf8(run_on_bytes(&[command], &bytes).stdout).unwrap();
            assert_eq!(output.trim_end(), expected, "{input:.40}");
        }
    }
}

#[test]
fn the_engine_answers_each_utf16_line_before_the_next_is_sent() {
    let mut engine = spawn(&["engine"]);
    let mut requests = engine.stdin.take().unwrap();
    let mut replies = BufReader::new(engine.stdout.take().unwrap()).lines();
    let request = utf16("{\"op\":\"moves\",\"hand\":\"3\"}\r\n");
    for bytes in [&request[..], &request[2..]] {
        requests.write_all(bytes).unwrap();
        assert_eq!(replies.next().unwrap().unwrap(), "{\"moves\":[\"3\"]}");
    }
    drop(requests);
    assert!(engine.wait().unwrap().success());
}
