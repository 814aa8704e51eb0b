use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::task::Poll;

use super::*;
use crate::core::doudizhu::player::Options;

const EXPORT: &str = include_str!("../../../tests/fixtures/export-v1.json");
const PREFERENCES: &str = include_str!("../../../tests/fixtures/preferences-v1.json");

/// A phone's storage, shared by its tabs.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    pub texts: RefCell<BTreeMap<String, String>>,
    /// No text may grow.
    pub full: Cell<bool>,
    pub records: RefCell<BTreeMap<u64, String>>,
    pub last_key: Cell<u64>,
    pub cache: RefCell<Vec<u8>>,
    pub log_full: Cell<bool>,
    pub log_down: Cell<bool>,
    /// How many more writes are made before the page is cut off, if it is to be.
    pub writes_left: Cell<Option<usize>>,
}

impl Memory {
    fn holding(text: &str) -> Rc<Self> {
        let memory = Rc::new(Self::default());
        memory.set(Options::NAME, text);
        memory
    }

    pub fn documents(self: &Rc<Self>) -> Documents {
        Documents::new(Some(Box::new(self.clone())))
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.texts.borrow().get(&key(name)).cloned()
    }

    pub fn set(&self, name: &str, text: &str) {
        self.texts.borrow_mut().insert(key(name), text.into());
    }

    fn is_cut_off(&self) -> bool {
        self.writes_left.replace(self.writes_left.get().map(|left| left.saturating_sub(1))) == Some(0)
    }

    /// Lets other tabs run first, as a database does.
    async fn wait(&self) -> Result<(), Refused> {
        let mut waited = false;
        std::future::poll_fn(|_| {
            if std::mem::replace(&mut waited, true) { Poll::Ready(()) } else { Poll::Pending }
        })
        .await;
        if self.log_down.get() { Err(Refused) } else { Ok(()) }
    }
}

impl Backend for Rc<Memory> {
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn write(&mut self, key: &str, text: Option<&str>) -> bool {
        let grows = text.map(str::len) > self.read(key).map(|old| old.len());
        match text {
            _ if self.is_cut_off() || grows && self.full.get() => return false,
            Some(text) => self.texts.borrow_mut().insert(key.into(), text.into()),
            None => self.texts.borrow_mut().remove(key),
        };
        true
    }
}

impl Log for Memory {
    async fn read_after(&self, key: u64) -> Result<Tail, Refused> {
        self.wait().await?;
        let all = self.records.borrow();
        let records: Vec<_> = all.range(key + 1..).map(|(key, text)| (*key, text.clone())).collect();
        Ok(Tail { is_whole_log: records.len() == all.len(), records })
    }

    async fn write(&self, added: &[String], removed: &[u64]) -> Result<(), Refused> {
        self.wait().await?;
        if self.log_full.get() || self.is_cut_off() {
            return Err(Refused);
        }
        for text in added {
            self.last_key.update(|key| key + 1);
            self.records.borrow_mut().insert(self.last_key.get(), text.clone());
        }
        self.records.borrow_mut().retain(|key, _| !removed.contains(key));
        Ok(())
    }

    async fn cache(&self) -> Result<Vec<u8>, Refused> {
        self.wait().await.map(|()| self.cache.borrow().clone())
    }

    async fn set_cache(&self, bytes: &[u8]) -> Result<(), Refused> {
        self.wait().await.map(|()| *self.cache.borrow_mut() = bytes.to_vec())
    }
}

fn grouped() -> Options {
    Options { grouped: true, ..Options::default() }
}

#[test]
fn other_files_are_refused() {
    assert_eq!(Backup::read(PREFERENCES).err(), Some(Unreadable::Damaged));
    assert_eq!(Backup::read(&EXPORT[..200]).err(), Some(Unreadable::Damaged));
    assert_eq!(Backup::read(&EXPORT.replacen(":1,", ":3,", 1)).err(), Some(Unreadable::Newer));
}

#[test]
fn each_damaged_text_is_set_aside() {
    let memory = Memory::holding("first");
    let mut documents = memory.documents();
    assert_eq!(documents.load::<Options>(), None);
    memory.set(Options::NAME, "second");
    assert!(documents.save(Some(&grouped())));
    assert_eq!(memory.text("doudizhu-options.damaged.1").as_deref(), Some("first"));
    assert_eq!(memory.text("doudizhu-options.damaged.2").as_deref(), Some("second"));
    assert_eq!(documents.take_troubles(), [Trouble::Damaged]);
}

#[test]
fn what_cannot_be_read_or_set_aside_is_never_replaced() {
    for (text, full) in [(r#"{"version":99,"data":[]}"#, false), ("damaged", true)] {
        let memory = Memory::holding(text);
        memory.full.set(full);
        let mut documents = memory.documents();
        assert!(!documents.save::<Options>(None) && !documents.save(Some(&grouped())));
        assert_eq!(memory.text(Options::NAME).as_deref(), Some(text));
        assert_eq!(documents.load(), Some(grouped()));
    }
}

#[test]
fn a_full_storage_keeps_changes_in_memory_until_there_is_room() {
    let memory = Rc::new(Memory { full: Cell::new(true), ..Memory::default() });
    let mut documents = memory.documents();
    assert!(!documents.save(Some(&grouped())));
    documents.retry();
    assert_eq!((documents.load(), documents.hindrance()), (Some(grouped()), Some(Trouble::Full)));
    memory.full.set(false);
    documents.retry();
    assert_eq!((memory.text(Options::NAME), documents.hindrance()), (Some(encode(&grouped())), None));
}

#[test]
fn a_tab_that_met_a_full_storage_never_writes_over_another() {
    #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    struct Solved(std::collections::BTreeSet<u8>);
    impl Document for Solved {
        const NAME: &'static str = "solved";
        const VERSION: u32 = 1;
        fn merge(self, other: Self) -> Self {
            Self(&self.0 | &other.0)
        }
    }
    let memory = Rc::new(Memory { full: Cell::new(true), ..Memory::default() });
    let [mut stale, mut other] = [(); 2].map(|()| memory.documents());
    assert!(!stale.save(Some(&Solved([1].into()))) && !stale.save(Some(&grouped())));
    memory.full.set(false);
    assert!(other.save(Some(&Solved([2, 3].into()))) && other.save(Some(&Options::default())));
    stale.retry();
    assert_eq!((other.load(), other.load()), (Some(Solved([1, 2, 3].into())), Some(Options::default())));
    assert_eq!(stale.hindrance(), None);
}

#[test]
fn a_backup_holds_what_cannot_be_read_but_nothing_local() {
    let newer = r#"{"version":99,"data":[]}"#;
    let memory = Memory::holding(newer);
    let mut documents = memory.documents();
    assert!(documents.write("local.key", Some("secret")).and(documents.write("unknown", Some("?"))).is_ok());
    documents.save(Some(&grouped()));
    let backup = Backup::of(&documents, Vec::new());
    let texts = |backup: &Backup| backup.documents.iter().map(|(_, text)| text.clone()).collect::<Vec<_>>();
    assert_eq!(texts(&backup), [&encode(&grouped()), newer, "?"]);

    let elsewhere = Rc::new(Memory::default());
    let (mut documents, kinds) = (elsewhere.documents(), [Kind::of::<Options>()]);
    assert_eq!(backup.merge_into(&mut documents, &kinds).set_aside, 2);
    let passed_on = Backup::of(&documents, Vec::new());
    assert_eq!(texts(&passed_on), [newer, "?", &encode(&grouped())]);
    passed_on.merge_into(&mut documents, &kinds);
    assert_eq!(Backup::of(&documents, Vec::new()), passed_on);
}
