//! A simulated person with their phone: how they play, what else they get up to, and what they have agreed to.

use rand::RngExt;

use crate::core::doudizhu::bot::Bot;
use crate::core::doudizhu::room::{
    Finished, Intent, Millis, Notice, Order, Out, Outcome, Phone, Presence, Profile, Request, SLEEP, Stage,
};
use crate::core::doudizhu::table::{Pending, Reply};
use crate::core::random::{self, Random};

pub struct Visitor {
    pub phone: Phone,
    profile: Profile,
    pub(super) topics: Vec<String>,
    pub saved: Vec<u8>,
    pub asleep_until: Millis,
    pub offline_until: Millis,
    /// Its socket looks open, and nothing passes.
    pub stalled_until: Millis,
    pub(super) reached_at: Millis,
    pub(super) subscribed: bool,
    /// They are looking at the review of a deal.
    reviews_until: Option<Millis>,
    /// Whether they take turns and ask for the next deal.
    pub plays: bool,
    /// Whether they answer when someone's absence holds a deal up, and as host, start without that person.
    pub impatient: bool,
    acted_at: Millis,
    /// They have asked for a deal, and have not gone away since. This is kept apart from what the phone believes.
    willing: bool,
    seen_round: u32,
    /// The rounds that began while they were willing.
    pub agreed: Vec<u32>,
    pub history: Vec<Finished>,
    /// All but the finished deals.
    pub notices: Vec<Notice>,
    /// Sent and received.
    pub bytes: usize,
}

impl Visitor {
    pub(super) fn new(phone: Phone, profile: Profile) -> Self {
        Self {
            topics: phone.topics(),
            saved: phone.save(),
            phone,
            profile,
            asleep_until: 0,
            offline_until: 0,
            stalled_until: 0,
            reached_at: 0,
            subscribed: false,
            reviews_until: None,
            plays: true,
            impatient: false,
            acted_at: 0,
            willing: false,
            seen_round: 0,
            agreed: Vec::new(),
            history: Vec::new(),
            notices: Vec::new(),
            bytes: 0,
        }
    }

    pub(super) fn listens(&self, now: Millis) -> bool {
        now >= self.asleep_until.max(self.offline_until).max(self.stalled_until)
    }

    pub fn reload(&mut self) {
        self.phone = Phone::restore(&self.saved).expect("a phone reads its own save");
        (self.willing, self.subscribed, self.reviews_until) = (false, false, None);
    }

    pub(super) fn request(&mut self, request: Request, now: Millis) {
        self.willing &= request != Request::Leave;
        self.phone.request(request, now);
    }

    pub(super) fn intend(&mut self, intent: Intent, now: Millis) {
        self.willing = intent == Intent::Ready || self.willing && intent != Intent::Elsewhere(true);
        self.phone.intend(intent, now);
    }

    /// Does what a page does after each call. A guest who sits in the lounge is willing, and so is a player
    /// whose deal all have just passed.
    pub(super) fn take_note(&mut self) {
        for notice in self.phone.take_notices() {
            match notice {
                Notice::Finished(finished) => self.history.push(*finished),
                notice => self.notices.push(notice),
            }
        }
        if self.phone.take_unsaved() {
            self.saved = self.phone.save();
        }
        let deal = self.phone.guest.player.deal.as_ref();
        let round = deal.map_or(0, |deal| deal.terms().round);
        if std::mem::replace(&mut self.seen_round, round) != round && std::mem::take(&mut self.willing) {
            self.agreed.push(round);
        }
        let in_lounge = !self.phone.is_host() && self.phone.snapshot().is_some_and(|room| room.gathering);
        let redeals = self.agreed.last() == Some(&round)
            && deal.and_then(|it| it.outcome()) == Some(&Outcome::ThrownIn);
        self.willing |=
            (in_lounge || redeals) && self.reviews_until.is_none() && self.phone.guest.player.has_ended();
    }

    /// People take three seconds over a turn on average, and bots one.
    pub(super) fn act(&mut self, whim: f64, now: Millis, rng: &mut Random) {
        self.willing &= now <= std::mem::replace(&mut self.acted_at, now) + SLEEP;
        if self
            .reviews_until
            .take_if(|until| now >= *until || self.phone.is_awaited() && rng.random_ratio(1, 40))
            .is_some()
        {
            self.intend(Intent::Elsewhere(false), now);
        }
        if self.reviews_until.is_some() {
            return;
        } else if rng.random_bool(whim) {
            return self.follow_whim(now, rng);
        }
        if rng.random_ratio(1, 4)
            && let Some(Pending { pause, bot_turn }) = self.phone.pending()
        {
            let chosen = bot_turn
                .map(|turn| Reply::BotChose(turn.position, Bot::Easy.choose(&turn.view, rng.random())));
            for reply in chosen.into_iter().chain(pause.map(Reply::PauseOver)) {
                self.phone.reply(reply, now);
            }
        }
        if self.plays && rng.random_ratio(1, 12) {
            self.play(now, rng);
        }
        if self.impatient && rng.random_ratio(1, 60) {
            self.push_on(now, rng);
        }
    }

    fn play(&mut self, now: Millis, rng: &mut Random) {
        let Some((room, table)) = self.phone.snapshot().zip(self.phone.table()) else { return };
        let has_seat = room.own().is_some_and(|own| own.seat.is_some());
        let intent = match table.view {
            _ if self.phone.is_on_autopilot() => Intent::Autopilot(false),
            Some(view)
                if table.seat.is_some_and(|seat| table.stage == Stage::Turn(seat)) && view.is_own_turn() =>
            {
                Intent::Act(table.position, Bot::Easy.choose(&view, rng.random()).action)
            }
            _ if table.stage != Stage::Ended
                || !has_seat
                || self.phone.is_ready()
                || room.score.is_over() =>
            {
                return;
            }
            _ if rng.random_ratio(1, 8) => Intent::Blind(true),
            _ => Intent::Ready,
        };
        self.intend(intent, now);
    }

    fn push_on(&mut self, now: Millis, rng: &mut Random) {
        let Some(room) = self.phone.snapshot() else {
            if matches!(self.phone.out(), Some(Out::Left | Out::Full)) {
                self.request(Request::Sit(self.profile.clone()), now);
            }
            return;
        };
        let knocker = room.people.iter().find(|person| person.presence == Presence::Knocking);
        match (
            knocker.map(|person| person.id),
            self.phone.table().filter(|table| table.stage != Stage::Ended),
        ) {
            (Some(id), _) => self.request(Request::Order(Order::Admit(id)), now),
            (_, Some(table)) if table.held_up_by.is_empty() => {}
            (_, Some(table)) => match table.release.filter(|_| rng.random_ratio(3, 4)) {
                Some((absent, _)) => self.intend(Intent::Release(absent), now),
                None => self.request(Request::CallOff(table.terms.round), now),
            },
            (_, None) if self.phone.is_host() => {
                self.intend(Intent::Ready, now);
                self.request(Request::Order(Order::Start), now);
            }
            (_, None) => self.intend(Intent::Ready, now),
        }
    }

    fn follow_whim(&mut self, now: Millis, rng: &mut Random) {
        let Some(room) = self.phone.snapshot() else { return };
        let someone = room.people[random::below(rng, room.people.len())].id;
        match (random::below(rng, 12), self.phone.is_host()) {
            (0..2, false) => self.request(Request::Leave, now),
            (0, true) => self.request(Request::Order(Order::Remove(someone)), now),
            (1, true) => self.request(Request::Order(Order::EndMatch), now),
            (2..5, _) => self.asleep_until = now + rng.random_range(0..300_000),
            (5, _) => self.request(Request::Watch(room.you, rng.random_ratio(1, 3)), now),
            (6, _) => self.intend(Intent::Autopilot(true), now),
            _ => {
                self.reviews_until = Some(now + rng.random_range(0..120_000));
                self.intend(Intent::Elsewhere(true), now);
            }
        }
    }
}
