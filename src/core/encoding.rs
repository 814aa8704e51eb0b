//! The one place where bytes become text: UTF-8, UTF-16 with its byte order mark, GBK and the other legacy encodings.

use std::io::{self, BufRead, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding};

/// The detector is far slower than decoding, so it sees only this much, from the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 16 << 10;

/// The text of a whole file.
pub fn decode(bytes: &[u8]) -> String {
    let mut text = String::new();
    Decoded::new(bytes, Arrival::AtOnce)
        .read_to_string(&mut text)
        .expect("memory is read, and UTF-8 written");
    text
}

/// How far a reader may wait for its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    AtOnce,
    /// The next line may not come before this one has been answered.
    ByLine,
}

/// A stream in any encoding, read as UTF-8. ASCII passes straight through until the first other byte.
pub struct Decoded<R> {
    input: R,
    arrival: Arrival,
    is_at_start: bool,
    decoder: Option<Decoder>,
    /// Decoded, and not yet read.
    text: Cursor<String>,
    has_ended: bool,
}

impl<R: BufRead> Decoded<R> {
    pub fn new(input: R, arrival: Arrival) -> Self {
        Self { input, arrival, is_at_start: true, decoder: None, text: Cursor::default(), has_ended: false }
    }

    /// Chooses the decoder by a sample of the input, and decodes that.
    fn detect(&mut self) -> io::Result<()> {
        let (mut input, mut sample) = (self.input.by_ref().take(SAMPLE_BYTES as u64), Vec::new());
        match self.arrival {
            Arrival::AtOnce => input.read_to_end(&mut sample)?,
            Arrival::ByLine => input.read_until(b'\n', &mut sample)?,
        };
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample, sample.len() < SAMPLE_BYTES);
        let encoding = detector.guess(Some(b"cn"), Utf8Detection::Allow);
        let decoder = if self.is_at_start {
            encoding.new_decoder()
        } else {
            encoding.new_decoder_without_bom_handling()
        };
        self.text = decode_part(self.decoder.insert(decoder), &sample);
        Ok(())
    }
}

/// No bytes are the end of the stream.
fn decode_part(decoder: &mut Decoder, bytes: &[u8]) -> Cursor<String> {
    let room = decoder.max_utf8_buffer_length(bytes.len()).expect("a part is small");
    let mut text = String::with_capacity(room);
    let _ = decoder.decode_to_string(bytes, &mut text, bytes.is_empty());
    Cursor::new(text)
}

impl<R: BufRead> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.text.fill_buf()?.is_empty() && !self.has_ended {
            let bytes = self.input.fill_buf()?;
            self.has_ended = bytes.is_empty();
            if let Some(decoder) = &mut self.decoder {
                let length = bytes.len().min(SAMPLE_BYTES);
                self.text = decode_part(decoder, &bytes[..length]);
                self.input.consume(length);
            } else if bytes.first().is_none_or(u8::is_ascii) {
                let bytes = &bytes[..bytes.len().min(buffer.len())];
                let length = if bytes.is_ascii() { bytes.len() } else { Encoding::ascii_valid_up_to(bytes) };
                buffer[..length].copy_from_slice(&bytes[..length]);
                self.input.consume(length);
                self.is_at_start &= length == 0;
                return Ok(length);
            } else {
                self.detect()?;
            }
        }
        self.text.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    fn saved_forms(text: &str) -> [Vec<u8>; 5] {
        let marked = format!("\u{FEFF}{text}");
        [
            text.into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            encoding_rs::GBK.encode(text).0.into(),
            marked.into(),
        ]
    }

    #[test]
    fn every_saved_form_gives_the_text_back_however_it_is_cut() {
        let long = format!("{}高度\n{}", "1 ".repeat(SAMPLE_BYTES), "小哼：2 4\n".repeat(SAMPLE_BYTES / 4));
        let samples =
            ["", "3 4", "小王\r\n大王\r\n", "3\n过", "序号,高度\n1,389", "３，４、５", "小哈win", &long];
        for text in samples {
            for bytes in saved_forms(text) {
                assert!(decode(&bytes) == text, "{text:.20}: {:?}", &bytes[..bytes.len().min(20)]);
                let mut trickled = String::new();
                let input = BufReader::with_capacity(1, &bytes[..]);
                Decoded::new(input, Arrival::AtOnce).read_to_string(&mut trickled).unwrap();
                assert!(trickled == text, "{text:.20}");
            }
        }
    }

    #[test]
    fn a_line_is_read_without_waiting_for_the_next() {
        struct NotYetSent;
        impl Read for NotYetSent {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                Err(io::ErrorKind::WouldBlock.into())
            }
        }
        for bytes in saved_forms("3 大王\n") {
            let input = Decoded::new(BufReader::new(bytes.chain(NotYetSent)), Arrival::ByLine);
            assert_eq!(BufReader::new(input).lines().next().unwrap().unwrap(), "3 大王");
        }
    }
}
