//! One voice's clips in one file: a line of JSON that lists `[name, size]`, and then the clips in that order.

pub struct Pack {
    index: Vec<(String, usize)>,
    clips: Vec<u8>,
}

impl Pack {
    pub fn read(file: &[u8]) -> Option<Self> {
        let (index, clips) = file.split_at(file.iter().position(|&byte| byte == b'\n')? + 1);
        Some(Self { index: serde_json::from_slice(index).ok()?, clips: clips.to_vec() })
    }

    /// The MP3 file called `name`.
    pub fn clip(&self, name: &str) -> Option<&[u8]> {
        let mut rest = &self.clips[..];
        for (own, size) in &self.index {
            let clip = rest.split_off(..*size)?;
            if own == name {
                return Some(clip);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_pack_keeps_its_whole_clips() {
        let pack = Pack::read(b"[[\"a\",2],[\"b\",3],[\"c\",2]]\na\nbbbc").unwrap();
        assert_eq!(
            ["a", "b", "c", "d"].map(|name| pack.clip(name)),
            [Some(&b"a\n"[..]), Some(b"bbb"), None, None]
        );
    }

    #[test]
    fn a_host_s_error_page_is_no_pack() {
        assert!(Pack::read(b"<!doctype html>\n<p>Not found").is_none() && Pack::read(b"").is_none());
    }
}
