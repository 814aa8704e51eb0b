//! How the searched games go after a turn, and where that differs most between two turns.

use super::reason::Reason;
use crate::core::doudizhu::{Counts, Kind, Play, PlayView, Rank, Turn};

/// The least difference, as a share of the games, that is worth telling.
const TELLING: f32 = 0.2;

/// Something that a game may do right after the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// An opponent goes out before the seat has led again.
    OpponentOut,
    /// The partner does.
    PartnerOut,
    /// The seat itself has the next lead.
    OwnLead,
    PartnerLeads,
    /// The next seat, an opponent, sheds a low single or pair.
    CheapShed,
}

impl Sequel {
    const ALL: [Self; 5] =
        [Self::OpponentOut, Self::PartnerOut, Self::OwnLead, Self::PartnerLeads, Self::CheapShed];

    pub fn is_welcome(self) -> bool {
        !matches!(self, Self::OpponentOut | Self::CheapShed)
    }
}

/// Each figure is a share of all the games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Endings {
    sequels: [f32; Sequel::ALL.len()],
    /// By rank: the game is lost with a card of it still in hand.
    stranded: [f32; Rank::COUNT],
}

impl Endings {
    /// Of whole `games` from `view` on, if there are any.
    pub fn of(view: &PlayView, games: &[Vec<Turn>]) -> Option<Self> {
        let (mut endings, share) = (Self::default(), 1.0 / games.len() as f32);
        for game in games {
            let (sequels, stranded) = follow(view, game);
            sequels.into_iter().for_each(|sequel| endings.sequels[sequel as usize] += share);
            stranded.ranks().for_each(|rank| endings.stranded[rank.index()] += share);
        }
        (!games.is_empty()).then_some(endings)
    }
}

/// What happens in one game, and the cards with which the seat loses it.
fn follow(view: &PlayView, game: &[Turn]) -> (Vec<Sequel>, Counts) {
    let (mut tricks, me, mut hand) = (*view.tricks(), view.seat(), view.hand());
    let (mut sequels, mut leaders) = (Vec::new(), Vec::new());
    for (number, &turn) in game.iter().enumerate() {
        let seat = tricks.turn();
        let is_low =
            |play: Play| matches!(play.kind(), Kind::Single | Kind::Pair) && play.rank() <= Rank::TEN;
        if number == 1 && !tricks.same_side(seat, me) && turn.is_some_and(is_low) {
            sequels.push(Sequel::CheapShed);
        }
        leaders.extend((number > 0 && tricks.to_beat().is_none()).then_some(seat));
        hand -= turn.filter(|_| seat == me).map_or(Counts::EMPTY, Play::cards);
        tricks.advance(turn);
    }
    let winner = tricks.winner().expect("the game was played out");
    let won = tricks.same_side(winner, me);
    if winner != me && leaders.iter().all(|&leader| leader == winner) {
        sequels.push(if won { Sequel::PartnerOut } else { Sequel::OpponentOut });
    }
    match leaders.first() {
        Some(&leader) if leader == me => sequels.push(Sequel::OwnLead),
        Some(&leader) if tricks.same_side(leader, me) => sequels.push(Sequel::PartnerLeads),
        _ => {}
    }
    (sequels, if won { Counts::EMPTY } else { hand })
}

/// What the searched games show for the better of two turns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evidence {
    /// With its share after the better turn, and after the worse.
    Sequel(Sequel, [f32; 2]),
    /// After the worse turn, the game is far more often lost with these cards in hand.
    Stranded(Counts),
}

/// The endings after a better and a worse turn.
pub struct Difference {
    pub endings: [Endings; 2],
    /// The hand that the worse turn leaves.
    pub left: Counts,
}

impl Difference {
    fn shares(&self, sequel: Sequel) -> [f32; 2] {
        self.endings.map(|endings| endings.sequels[sequel as usize])
    }

    /// By how much the better turn gains in `sequel`.
    fn gain(&self, sequel: Sequel) -> f32 {
        let [better, worse] = self.shares(sequel);
        if sequel.is_welcome() { better - worse } else { worse - better }
    }

    fn more_stranded(&self, rank: Rank) -> f32 {
        let [better, worse] = self.endings.map(|endings| endings.stranded[rank.index()]);
        worse - better
    }

    /// The sequels in which `reason` should show. With none, it should show in the cards that get stranded.
    fn signs(reason: &Reason) -> &'static [Sequel] {
        use Reason::*;
        match reason {
            Blocks(..) => &[Sequel::OpponentOut],
            Stops(..) | Starves(..) => &[Sequel::OpponentOut, Sequel::OwnLead],
            FeedsPartner(_) => &[Sequel::PartnerOut],
            SparesPartner | LeavesToPartner | PartnerLed(_) => &[Sequel::PartnerOut, Sequel::PartnerLeads],
            Guards(_) => &[Sequel::CheapShed, Sequel::OwnLead],
            Holds | ContestsLead(_) | Presses | Bombs | PassedOn(_) | Regains(_) | TakesOver => {
                &[Sequel::OwnLead]
            }
            _ => &[],
        }
    }

    /// How far the games bear `reason` out, from -1 to 1. `None` if it predicts something that they do not show.
    pub fn support(&self, reason: &Reason) -> Option<f32> {
        match Self::signs(reason).iter().map(|&sequel| self.gain(sequel)).reduce(f32::max) {
            // A higher play is harder to beat, whatever comes of that.
            Some(gain) if matches!(reason, Reason::Presses | Reason::Starves(..)) => Some(gain),
            Some(gain) => (gain >= TELLING / 4.0).then_some(gain),
            None => Some(self.left.ranks().map(|rank| self.more_stranded(rank)).fold(0.0, f32::max)),
        }
    }

    /// What shows `reason`. Without one, it is whatever differs most.
    pub fn evidence(&self, reason: Option<&Reason>) -> Option<Evidence> {
        let signs = reason.map_or(&Sequel::ALL[..], Self::signs);
        let telling = signs.iter().copied().filter(|&sequel| self.gain(sequel) >= TELLING);
        let sequel = telling.max_by(|&a, &b| self.gain(a).total_cmp(&self.gain(b)));
        let stranded = || {
            let most = self.left.ranks().map(|rank| self.more_stranded(rank)).fold(0.0, f32::max);
            let is_stuck = |&rank: &Rank| {
                rank <= Rank::TEN
                    && self.left.count(rank) <= 2
                    && self.more_stranded(rank) >= TELLING.max(0.8 * most)
            };
            let cards = self.left.iter().filter(is_stuck).collect::<Counts>();
            (1..=3).contains(&cards.ranks().len()).then_some(Evidence::Stranded(cards))
        };
        let sequel = sequel.map(|sequel| Evidence::Sequel(sequel, self.shares(sequel)));
        match reason {
            None => sequel.or_else(stranded),
            Some(Reason::Lighter | Reason::LowFirst(_) | Reason::Wings { .. }) => stranded(),
            // These say as much themselves.
            Some(Reason::Holds | Reason::Bombs | Reason::SparesPartner) => None,
            Some(_) => sequel,
        }
    }
}
