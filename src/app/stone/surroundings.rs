//! All that reacts to a move: what is known of the map, the help, dust and sound.

use std::sync::Arc;

use super::adviser::Adviser;
use super::chamber_watch::ChamberWatch;
use super::door_inset::DoorInset;
use super::finds::{self, Finds};
use super::site::Site;
use crate::app::bindings::Action;
use crate::app::session::Attempt;
use crate::app::shell::Shell;
use crate::art::sound::Sound;
use crate::grid::{Dir, Pos, Rect};
use crate::raster::Colour;
use crate::stone::{Effect, Explored, Move, Position, Rules, Tile};
use crate::text::{expedition, play};
use crate::timeline::Revised;
use crate::view::{Effects, centre_of, palette};

pub(super) type StoneAttempt = Attempt<Position>;

pub(super) struct Surroundings {
    pub(super) site: Arc<Site>,
    pub(super) explored: Explored,
    pub(super) adviser: Adviser,
    pub(super) effects: Effects,
    pub(super) finds: Finds,
    pub(super) chambers: ChamberWatch,
    pub(super) door_inset: Option<DoorInset>,
    /// The tiles that are on screen.
    in_view: Rect,
    /// The chamber that the stone on the move will solve as it lands.
    solving: Option<usize>,
    /// The first door that the player has not yet gone through.
    next_door: Option<Pos>,
    /// The pushes of the position that was seen last, which tell whether an undo moved a stone.
    pushes: u32,
    /// The steps of that position.
    steps: u32,
}

impl Surroundings {
    pub(super) fn new(
        site: Arc<Site>,
        explored: Explored,
        finds: Finds,
        now: &Position,
        shell: &Shell,
    ) -> Self {
        let mut around = Surroundings {
            adviser: Adviser::new(Arc::clone(&site), shell.jobs.clone()),
            chambers: ChamberWatch::new(&site.chambers, now),
            door_inset: None,
            in_view: Rect::default(),
            solving: None,
            steps: now.steps(),
            site,
            explored,
            finds,
            effects: Effects::default(),
            next_door: None,
            pushes: now.pushes(),
        };
        around.find_next_door(now);
        around
    }

    /// Makes one move under the rules, and sets off what comes with it.
    pub(super) fn step(
        &mut self,
        dir: Dir,
        is_joined: bool,
        attempt: &mut StoneAttempt,
        shell: &mut Shell,
    ) -> Option<Move> {
        let before = attempt.position();
        let doors = doors_at_stake(before, before.peek(dir)?);
        let made = attempt.timeline.extend(dir, is_joined)?;
        let position = attempt.position();
        let player = position.player();
        let moved = doors.iter().filter(|&&(door, was_open)| position.is_free(door) != was_open);
        self.show_doors_moving(moved.map(|&(door, _)| door), position, shell);
        if made.is_push() {
            self.finds.put_card_away();
        }
        let was_in = self.chambers.current();
        self.solving = self.chambers.moved(&self.site.chambers, position);
        if let Some(entered) = self.chambers.current_unsolved().filter(|&it| Some(it) != was_in) {
            finds::tell_where_it_leads(&self.site.chambers.all()[entered], &self.site, shell);
        }
        shell.play(match made.distance {
            0 => Sound::Step,
            1 => Sound::Grind,
            _ => Sound::Skid,
        });
        match position.tile(player) {
            Tile::Plate if made.is_push() => shell.play(Sound::PlateUp),
            Tile::Pedestal if made.effect == Effect::Take => {
                self.finds.take_relic(position, &self.site, shell);
                self.effects.find(player);
                shell.play(Sound::Relic);
            }
            Tile::Tablet if !self.explored.trodden().contains(player) => {
                finds::read_tablet(player, &self.site, &mut self.explored, shell);
                self.effects.find(player);
                shell.play(Sound::Tablet);
            }
            _ => {}
        }
        if let Some(landmark) = self.site.decor.landmark_by(player)
            && !position.is_won()
            && !landmark.area.inset(-1, -1).rim().any(|pos| self.explored.trodden().contains(pos))
        {
            self.finds.visit_landmark(landmark, position, &self.site, &mut self.explored, shell);
        }
        if let Some(hollow) = self.explored.tread(position) {
            self.effects.burst(centre_of(hollow), Effects::DUST, 14, 12);
            shell.play(Sound::Reveal);
        }
        if !doors.is_empty() || position.tile(player) == Tile::Gate {
            self.find_next_door(position);
        }
        (self.pushes, self.steps) = (position.pushes(), position.steps());
        if self.adviser.follow(position, made) {
            attempt.mark_hinted();
        }
        if made.is_push() && !attempt.assistant.is_showing() {
            // A hint that is still on its way is wanted after a step, but not after a push.
            attempt.assistant.stop();
            self.warn_if_stuck(attempt, shell);
        }
        Some(made)
    }

    /// All of `doors` move, with one sound. The first that is out of sight gets the inset.
    fn show_doors_moving(
        &mut self,
        doors: impl Iterator<Item = Pos> + Clone,
        position: &Position,
        shell: &mut Shell,
    ) {
        for door in doors.clone() {
            if position.is_free(door) {
                self.effects.raise(door, self.site.decor.rune(door, position.tile(door)).colour());
            } else {
                self.effects.lower(door);
            }
        }
        let far = doors.clone().find(|&door| !self.in_view.inset(1, 1).contains(door));
        if let Some(door) = far {
            self.explored.see(self.door_inset.insert(DoorInset::of(door)).tiles());
        }
        match doors.map(|door| position.is_free(door)).max() {
            Some(true) if far.is_some() => shell.play(Sound::DistantGate),
            Some(true) => shell.play(Sound::Gate),
            Some(false) => shell.play(Sound::GateShut),
            None => {}
        }
    }

    /// Takes note of the tiles that are on screen.
    pub(super) fn look_at(&mut self, tiles: Rect) {
        if std::mem::replace(&mut self.in_view, tiles) != tiles {
            self.explored.see(tiles);
            self.door_inset.take_if(|inset| tiles.inset(1, 1).contains(inset.content));
        }
    }

    pub(super) fn in_view(&self) -> Rect {
        self.in_view
    }

    /// Plays out the arrival of `made`, the move that led to `position`.
    pub(super) fn land(&mut self, made: Move, position: &Position, shell: &mut Shell) {
        let stone = made.stone_end(position.player());
        let is_home = made.effect == Effect::Seat
            || made.effect == Effect::Push && position.tile(stone) == Tile::Goal;
        if is_home {
            let colour = self.site.decor.rune(stone, Tile::Seated).colour();
            self.effects.burst(centre_of(stone), colour, 16, 16);
            shell.play(Sound::Seat);
        } else if made.effect == Effect::Fill {
            self.effects.burst(centre_of(stone), Effects::DUST, 22, 15);
            shell.play(Sound::Fill);
        } else if made.effect == Effect::Push && position.tile(stone) == Tile::Plate {
            self.effects.press(stone, self.site.decor.rune(stone, Tile::Plate).colour());
            shell.play(Sound::PlateDown);
        } else if made.effect == Effect::Push {
            self.effects.burst(centre_of(stone) + Pos::new(0, 6), Effects::DUST, 6, 9);
        }
        if let Some(solved) = self.solving.take() {
            for &key in &self.site.chambers.all()[solved].keys {
                self.effects.press(key, self.site.decor.rune(key, Tile::Seated).colour());
            }
            shell.play(Sound::RoomSolved);
        }
        if position.is_won() {
            for colour in [palette::GOLD, palette::JADE, Colour::WHITE] {
                let at = centre_of(position.player()) + Pos::new(colour.0 as i32 % 3, 0);
                self.effects.burst(at, colour, 24, 44);
            }
            shell.play(if self.is_ruin() { Sound::RuinEnd } else { Sound::Win });
        }
    }

    /// Takes note of a step towards `dir` that was blocked. Among districts no author's line of
    /// text is at hand to explain, so what is in the way says why.
    pub(super) fn bump(&mut self, dir: Dir, position: &Position, shell: &mut Shell) {
        shell.play(Sound::Bump);
        if self.site.decor.district_map().is_none() {
            return;
        }
        let ahead = position.player().step(dir);
        let is_new_here = self.chambers.lesson(&self.site.chambers).is_some();
        if let Some(landmark) =
            self.site.decor.landmark_by(ahead).filter(|it| it.area.contains(ahead))
        {
            self.finds.visit_landmark(landmark, position, &self.site, &mut self.explored, shell);
        } else if position.tile(ahead) == Tile::Gate {
            self.explain_gate(ahead, dir, position, shell);
        } else if position.stones().contains(ahead) && position.tile(ahead.step(dir)) == Tile::Sill
        {
            shell.tell(play::SILL_STOPS);
        } else if position.tile(ahead) == Tile::Seated && is_new_here {
            shell.toast(shell.say_with(play::SEATED_STAYS, &[&shell.action_name(Action::Undo)]));
        }
    }

    fn explain_gate(&self, gate: Pos, dir: Dir, position: &Position, shell: &mut Shell) {
        let Some(key) = position.awaited_hollow(gate) else { return };
        let opens_from = |side| self.site.guide.same_chamber(side, key);
        if opens_from(gate.step(dir)) && !opens_from(position.player()) {
            return shell.tell(expedition::GATE_FROM_BEHIND);
        }
        let keys = position.board().hollows_of(gate);
        let missing = keys.iter().filter(|&&key| position.lacks_stone(key)).count();
        shell.toast(shell.say_with(expedition::GATE_WAITS, &[&missing]));
    }

    /// Whether the level is a journey, of several chambers or more than shows at once, and not one
    /// puzzle.
    pub(super) fn is_ruin(&self) -> bool {
        let board = &self.site.level.board;
        let is_all_in_view = self.in_view.encloses(Rect::of(board.size()));
        board.rules() == Rules::Stone && (self.chambers.solved().all > 1 || !is_all_in_view)
    }

    /// Takes note of an undo, a redo or a reset.
    pub(super) fn revised(
        &mut self,
        how: &Revised<Move>,
        attempt: &StoneAttempt,
        shell: &mut Shell,
    ) {
        let (position, is_reset) = (attempt.position(), *how == Revised::Reset);
        // In a ruin, a reset by mistake looks like the loss of a long journey.
        if std::mem::replace(&mut self.steps, position.steps()) > 0 && is_reset && self.is_ruin() {
            shell.toast(shell.say_with(play::STARTED_AGAIN, &[&shell.action_name(Action::Undo)]));
        }
        let pushes_before = std::mem::replace(&mut self.pushes, position.pushes());
        let stones_moved = self.pushes != pushes_before;
        let may_be_stuck = self.adviser.has_trouble() || self.pushes > pushes_before;
        // A trail that outlived a reset would lead the new attempt with no mark, or mark it unasked.
        self.adviser.moved_to(position.player(), stones_moved || is_reset);
        if stones_moved && may_be_stuck {
            self.warn_if_stuck(attempt, shell);
        }
        match how {
            Revised::Undone(_) | Revised::Redone(_) => {
                _ = self.chambers.moved(&self.site.chambers, position)
            }
            Revised::Jumped | Revised::Reset => self.chambers.jumped(&self.site.chambers, position),
        }
        (self.solving, self.door_inset) = (None, None);
        self.explored.tread(position);
        self.find_next_door(position);
    }

    fn warn_if_stuck(&mut self, attempt: &StoneAttempt, shell: &Shell) {
        if shell.settings().stuck_warnings {
            self.adviser.judge_last_push(&attempt.timeline);
        }
    }

    fn find_next_door(&mut self, position: &Position) {
        let has_districts = self.site.decor.district_map().is_some();
        let is_behind = |door: Pos| {
            position.tile(door) == Tile::Gate
                && (has_districts
                    || position.is_free(door) && self.explored.trodden().contains(door))
        };
        let doors = self.site.decor.scenery.doors();
        self.next_door = doors.iter().copied().find(|&door| !is_behind(door));
    }

    /// What the compass points to: the next gate, or once that has been seen shut, its hollows.
    /// Among districts there is no next gate, so it only gives the bearing of the exit.
    pub(super) fn next_goal(&self, position: &Position) -> Option<Pos> {
        let door = self.next_door?;
        let leads_on =
            self.explored.seen().contains(door) && self.site.decor.district_map().is_none();
        Some(leads_on.then(|| position.awaited_hollow(door)).flatten().unwrap_or(door))
    }
}

/// The doors that `made` may open or shut, and whether each is open before it.
fn doors_at_stake(before: &Position, made: Move) -> Vec<(Pos, bool)> {
    if !made.is_push() {
        return Vec::new();
    }
    let (board, stone) = (before.board(), before.player().step(made.dir));
    let links =
        [stone, made.stone_end(stone)].into_iter().flat_map(|key| board.links_waiting_for(key));
    let unlinked = if made.effect == Effect::Seat { board.unlinked_doors() } else { &[] };
    let doors = links.map(|link| board.links()[link].door).chain(unlinked.iter().copied());
    doors.map(|door| (door, before.is_free(door))).collect()
}
