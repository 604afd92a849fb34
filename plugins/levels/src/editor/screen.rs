//! The editor's keys, mouse and questions.

use std::path::Path;
use std::sync::Mutex;

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::document::{Document, id_of};
use super::easel::{Easel, Flaws};
use super::sheet::{MOST_SIDE, Mirror, Sheet};

/// Each key, and the message that says what it does.
const KEYS: [(&str, &str); 11] = [
    ("#", "wall"),
    ("D", "pen"),
    ("X", "erase"),
    ("S", "start"),
    ("P", "portal"),
    ("M", "mirror"),
    ("R", "resize"),
    ("N", "name"),
    ("U Y", "undo"),
    ("T", "try"),
    ("W", "save"),
];

pub(super) struct Editor {
    document: Document,
    sheet: Sheet,
    undone: Vec<Sheet>,
    history: Vec<Sheet>,
    cursor: Position,
    mirror: Mirror,
    /// What the cursor or the mouse draws as it moves.
    pen: Option<char>,
    workshop: Game,
    flaws: Flaws,
    status: String,
    question: Option<(Question, Menu)>,
    /// As it was last drawn, for the mouse.
    easel: Mutex<Option<Easel>>,
}

#[derive(Clone, Copy)]
enum Question {
    Leave,
    Overwrite,
}

#[derive(Clone, Copy)]
enum Answer {
    Save,
    Overwrite,
    Discard,
    Cancel,
}

/// What was typed into a box, on its way to the editor.
#[derive(Resource)]
enum Typed {
    Size(Size),
    Title(String),
}

fn answers(question: Question) -> Vec<MenuItem<Answer>> {
    let answers: &[_] = match question {
        Question::Leave => &[
            (Answer::Save, "save"),
            (Answer::Discard, "discard"),
            (Answer::Cancel, "cancel"),
        ],
        Question::Overwrite => &[(Answer::Cancel, "cancel"), (Answer::Overwrite, "overwrite")],
    };
    answers
        .iter()
        .map(|&(answer, key)| MenuItem::new(answer, say!(&format!("answer-{key}"))))
        .collect()
}

fn take_size(world: &mut World, text: &str) -> Result<Go, String> {
    let size = text
        .parse::<Size>()
        .ok()
        .filter(|it| it.width().max(it.height()) <= MOST_SIDE);
    world.insert_resource(Typed::Size(
        size.ok_or_else(|| say!("bad-sheet-size", side = MOST_SIDE))?,
    ));
    Ok(Go::Stay)
}

fn take_title(world: &mut World, text: &str) -> Result<Go, String> {
    let title = Some(text.trim())
        .filter(|it| !it.is_empty())
        .ok_or_else(|| say!("type-a-name"))?;
    world.insert_resource(Typed::Title(title.to_owned()));
    Ok(Go::Stay)
}

impl Editor {
    pub fn open(world: &World, path: &Path) -> Result<Go, String> {
        let document = Document::open(path)?;
        let mut editor = Self {
            sheet: document.saved.clone(),
            document,
            undone: Vec::new(),
            history: Vec::new(),
            cursor: Position::new(0, 0),
            mirror: Mirror::Off,
            pen: None,
            workshop: Game::beside(world),
            flaws: Flaws::default(),
            status: String::new(),
            question: None,
            easel: Mutex::default(),
        };
        editor.check();
        if let Some(draft) = editor.document.draft(world) {
            editor.change(|sheet| *sheet = draft);
            editor.status = say!("draft-restored");
        }
        Ok(Go::open(editor))
    }

    fn check(&mut self) {
        self.cursor = Position::new(
            self.cursor.x.clamp(0, self.sheet.width() - 1),
            self.cursor.y.clamp(0, self.sheet.height() - 1),
        );
        self.flaws = Flaws::of(&self.sheet, &mut self.workshop).unwrap_or_default();
    }

    fn change(&mut self, edit: impl FnOnce(&mut Sheet)) {
        let before = self.sheet.clone();
        edit(&mut self.sheet);
        if self.sheet != before {
            self.history.push(before);
            self.undone.clear();
            self.check();
        }
    }

    fn paint(&mut self, glyph: char, mirror: Mirror) {
        let cursor = self.cursor;
        self.change(|sheet| sheet.paint(cursor, glyph, mirror));
    }

    /// The glyph, or a space if the cursor is on one already.
    fn toggled(&self, glyph: char) -> char {
        if self.sheet.get(self.cursor) == Some(glyph) {
            ' '
        } else {
            glyph
        }
    }

    /// A whole stroke of the pen is undone at once.
    fn move_to(&mut self, cell: Position) {
        let to = self.sheet.get(cell).and(Some(cell)).unwrap_or(self.cursor);
        let from = std::mem::replace(&mut self.cursor, to);
        if let Some(glyph) = self.pen {
            self.sheet.stroke(from, to, glyph, self.mirror);
            self.check();
        }
    }

    fn put_pen_down(&mut self, glyph: char) {
        self.history.push(self.sheet.clone());
        self.undone.clear();
        self.pen = Some(glyph);
        self.move_to(self.cursor);
    }

    fn step_through_history(&mut self, back: bool) {
        let (from, to) = if back {
            (&mut self.history, &mut self.undone)
        } else {
            (&mut self.undone, &mut self.history)
        };
        to.extend(
            from.pop()
                .map(|sheet| std::mem::replace(&mut self.sheet, sheet)),
        );
        self.check();
    }

    /// Returns whether it is saved.
    fn save(&mut self, world: &mut World, overwrite: bool) -> bool {
        if !overwrite && self.document.has_changed() {
            self.question = Some((Question::Overwrite, Menu::default()));
            return false;
        }
        let saved = self.document.save(world, &self.sheet);
        self.status = saved.clone().map_or_else(
            |reason| say!("not-saved", reason),
            |()| say!("saved-as", name = id_of(&self.document.path)),
        );
        saved.is_ok()
    }

    fn try_out(&mut self, world: &World) -> Go {
        let mut request = usual_round(world);
        match self.sheet.level(&id_of(&self.document.path)) {
            Ok(level) => request.level = Some(level.into()),
            Err(fault) => self.status = fault.to_string(),
        }
        if request.level.is_some() {
            Go::Try(request)
        } else {
            Go::Stay
        }
    }

    fn answer(&mut self, world: &mut World, question: Question, mut menu: Menu, key: Key) -> Go {
        match menu.handle(world, &answers(question), key) {
            MenuEvent::Nothing => self.question = Some((question, menu)),
            MenuEvent::Chosen(Answer::Save, _) if self.save(world, false) => return Go::Back,
            MenuEvent::Chosen(Answer::Overwrite, _) => _ = self.save(world, true),
            MenuEvent::Chosen(Answer::Discard, _) => {
                self.document.discard_draft(world);
                return Go::Back;
            }
            _ => {}
        }
        Go::Stay
    }

    fn draw_panel(&self, paint: &mut Painter, mut area: Rect) {
        let mark = if self.sheet == self.document.saved {
            ""
        } else {
            " +"
        };
        paint.left(
            area.take_top(1),
            &format!("{}{mark}", self.sheet.title),
            paint.accent(),
        );
        let size = format!("{}x{}", self.sheet.width(), self.sheet.height());
        paint.pair(
            area.take_top(1),
            (&size, paint.faint()),
            (&self.cursor.to_string(), paint.faint()),
        );
        paint.left(area.take_top(2), &self.mirror.title(), Style::PLAIN);
        for (label, cells, role) in [
            (say!("unreachable"), &self.flaws.unreachable, Role::Danger),
            (say!("dead-ends"), &self.flaws.dead_ends, Role::Prize),
        ] {
            paint.pair(
                area.take_top(1),
                (&label, paint.role(role)),
                (&cells.len().to_string(), Style::PLAIN),
            );
        }
        area.take_top(1);
        for (key, does) in KEYS {
            paint.pair(
                area.take_top(1),
                (key, Style::PLAIN),
                (&say!(&format!("edit-{does}")), paint.faint()),
            );
        }
    }
}

impl Screen for Editor {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        self.status.clear();
        if let Some((question, menu)) = self.question.take() {
            return self.answer(world, question, menu, key);
        }
        let typed = match (key, Intent::of(world, key)) {
            (Key::Char(typed), _) => typed.to_ascii_lowercase(),
            (_, Some(Intent::Go(way))) => {
                self.move_to(self.cursor.offset(way));
                return Go::Stay;
            }
            (Key::Enter, _) => 'd',
            (Key::Backspace | Key::Delete, _) => 'x',
            (Key::Esc, _) => 'q',
            _ => return Go::Stay,
        };
        let was_drawing = self.pen.take().is_some();
        match typed {
            'd' | 'q' if was_drawing => {}
            'd' => self.put_pen_down(self.toggled('#')),
            ' ' | '#' => self.paint(self.toggled('#'), self.mirror),
            'x' => self.paint(' ', self.mirror),
            's' | '@' => self.paint(self.toggled('@'), self.mirror),
            'p' => self
                .sheet
                .next_portal()
                .into_iter()
                .for_each(|digit| self.paint(digit, Mirror::Off)),
            'm' => self.mirror = self.mirror.next(),
            'u' | 'y' => self.step_through_history(typed == 'u'),
            'r' => {
                return Go::open(Prompt::new(
                    say!("sheet-size"),
                    format!("{}x{}", self.sheet.width(), self.sheet.height()),
                    9,
                    take_size,
                ));
            }
            'n' => {
                return Go::open(Prompt::new(
                    say!("level-name"),
                    &self.sheet.title,
                    40,
                    take_title,
                ));
            }
            't' => return self.try_out(world),
            'w' => _ = self.save(world, false),
            'q' if self.sheet != self.document.saved => {
                self.question = Some((Question::Leave, Menu::default()))
            }
            'q' => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn wants_mouse(&self) -> bool {
        true
    }

    fn mouse(&mut self, _: &mut World, mouse: Mouse) -> Go {
        let easel = self
            .easel
            .get_mut()
            .ok()
            .and_then(|easel| *easel)
            .filter(|_| self.question.is_none());
        match (
            mouse.gesture,
            easel.and_then(|easel| easel.cell_at(mouse.x, mouse.y)),
        ) {
            (Gesture::Click | Gesture::RightClick, Some(cell)) => {
                self.cursor = cell;
                self.put_pen_down(if mouse.gesture == Gesture::Click {
                    self.toggled('#')
                } else {
                    ' '
                });
            }
            (Gesture::Drag, Some(cell)) => self.move_to(cell),
            (Gesture::Release, _) => self.pen = None,
            _ => {}
        }
        Go::Stay
    }

    fn update(&mut self, world: &mut World) -> Go {
        match world.remove_resource() {
            Some(Typed::Size(size)) => self.change(|sheet| sheet.resize(size)),
            Some(Typed::Title(title)) => self.change(|sheet| sheet.title = title),
            None => {}
        }
        Go::Stay
    }

    fn closing(&mut self, world: &mut World) {
        if self.sheet != self.document.saved {
            let kept = self.document.keep_draft(world, &self.sheet);
            let news = kept.map_or_else(
                |reason| say!("not-saved", reason),
                |()| say!("draft-kept", path = self.document.path.display()),
            );
            world.resource_mut::<ExitMessage>().set("editor", news);
        }
    }

    fn keys(&self, _: &World) -> Vec<(String, String)> {
        let keys = KEYS
            .iter()
            .map(|(key, does)| ((*key).to_owned(), say!(&format!("edit-{does}-help"))));
        keys.chain([
            (say!("mouse"), say!("mouse-help")),
            ("Esc".to_owned(), say!("edit-leave-help")),
        ])
        .collect()
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    fn draw(&self, _: &World, paint: &mut Painter) {
        let Ok(mut last) = self.easel.lock() else {
            return;
        };
        let easel = Easel::fit(paint.screen(), &self.sheet, self.cursor, *last);
        *last = Some(easel);
        easel.draw(paint, &self.sheet, &self.flaws, self.cursor);
        self.draw_panel(paint, easel.panel);
        match (self.status.as_str(), self.pen) {
            ("", pen) => paint.centre(
                easel.bottom,
                &say!(if pen.is_some() {
                    "pen-is-down"
                } else {
                    "editor-footer"
                }),
                paint.faint(),
            ),
            (status, _) => paint.paragraph(easel.bottom, status, paint.accent()),
        }
        if let Some((question, menu)) = &self.question {
            let title = say!(if matches!(question, Question::Leave) {
                "unsaved-changes"
            } else {
                "file-has-changed"
            });
            let inside = paint.dialog(paint.screen().centred(48, 7), &title);
            menu.draw(paint, inside.inset(0, 1), &answers(*question));
        }
    }
}
