//! The editor's keys, mouse and questions.

use std::path::Path;
use std::sync::Mutex;

use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::data::EditorData;
use super::document::{Conflict, Document};
use super::drafts::{self, Draft, Drafts};
use super::drawing::Drawing;
use super::flaws::FlawFinder;
use super::grid::Piece;
use super::panel::{Panel, key_help};
use super::pen::Pen;
use super::prompts::Property;
use super::view::View;
use crate::folder::LevelFolder;

pub(super) struct Editor {
    document: Document,
    drawing: Drawing,
    pen: Pen,
    finder: FlawFinder,
    /// What the footer says until the next key.
    status: Option<String>,
    /// What is yet to be told in a box of its own.
    warnings: Vec<String>,
    question: Option<Question<Answer>>,
    /// What the last prompt asked for.
    asked: Option<Property>,
    /// As it was last drawn, for the mouse and for scrolling.
    view: Mutex<Option<View>>,
}

#[derive(Clone, Copy)]
enum Answer {
    Save(AfterSaving),
    Overwrite(AfterSaving),
    Discard,
    KeepEditing,
}

#[derive(Clone, Copy)]
enum AfterSaving {
    Stay,
    Leave,
}

impl Editor {
    /// Opens a file, with the newest of its drafts if it has any.
    pub fn open(folders: &Folders, path: &Path) -> Result<Go, String> {
        let mut editor = Self::new(Document::open(path)?);
        let drafts = Drafts::of_level(folders, &editor.document.path);

        if let [newest, older @ ..] = &drafts.readable[..] {
            editor.restore(newest);
            if !older.is_empty() {
                editor
                    .warnings
                    .push(say!("other-drafts", count = older.len()));
            }
        }
        editor
            .warnings
            .extend(drafts.damaged.iter().map(|draft| draft.report()));
        Ok(Go::open(editor))
    }

    pub fn open_draft(draft: &Draft) -> Result<Go, String> {
        let mut editor = Self::new(Document::open(&draft.level)?);
        editor.restore(draft);
        Ok(Go::open(editor))
    }

    /// Starts a level whose title cannot be told from its file's name.
    pub fn open_titled(folders: &Folders, path: &Path, title: &str) -> Result<Go, String> {
        if path.exists() || !Drafts::of_level(folders, path).readable.is_empty() {
            return Self::open(folders, path);
        }
        let mut document = Document::open(path)?;
        title.clone_into(&mut document.saved.title);
        Ok(Go::open(Self::new(document)))
    }

    fn new(document: Document) -> Self {
        Self {
            drawing: Drawing::new(document.saved.clone()),
            document,
            pen: Pen::new(),
            finder: FlawFinder::new(),
            status: None,
            warnings: Vec::new(),
            question: None,
            asked: None,
            view: Mutex::default(),
        }
    }

    fn restore(&mut self, draft: &Draft) {
        if draft.grid == self.document.saved {
            drafts::discard(&draft.file);
            return;
        }
        self.drawing.copy_from(&draft.grid);
        self.drawing.finish_step();

        self.document.resume(draft);
        self.status = Some(say!("draft-restored"));
    }

    fn is_saved(&self) -> bool {
        *self.drawing.grid() == self.document.saved
    }

    /// Does what a letter stands for.
    fn command(&mut self, data: &mut EditorData, letter: char) -> Go {
        let drawing = &mut self.drawing;
        let wall = self.pen.toggled(drawing, Piece::Wall);
        let start = self.pen.toggled(drawing, Piece::Start);
        let was_drawing = self.pen.is_down();
        self.pen.lift(drawing);

        match letter {
            'd' | 'q' if was_drawing => {}
            'd' => self.pen.put_down(drawing, wall),
            ' ' | '#' => self.pen.dot(drawing, wall),
            's' | '@' => self.pen.dot(drawing, start),
            'x' => self.pen.dot(drawing, Piece::Open),
            'p' => place_portal(drawing, self.pen.cursor),
            'm' => self.pen.mirror = self.pen.mirror.next(),
            'u' => drawing.undo(),
            'y' => drawing.redo(),
            'r' => return self.ask(Property::Size),
            'n' => return self.ask(Property::Title),
            't' => return self.playtest(data),
            'w' => return self.save(data, AfterSaving::Stay),
            'q' => return self.ask_to_leave(),
            _ => {}
        }
        Go::Stay
    }

    fn ask(&mut self, property: Property) -> Go {
        self.asked = Some(property);
        Go::open(property.prompt(self.drawing.grid()))
    }

    fn playtest(&mut self, data: &EditorData) -> Go {
        match self.drawing.grid().to_level(&self.document.id()) {
            Ok(level) => Go::Try(data.round_on(level)),
            Err(fault) => {
                self.status = Some(fault.to_string());
                Go::Stay
            }
        }
    }

    /// Saves, unless it has to ask first.
    fn save(&mut self, data: &mut EditorData, after: AfterSaving) -> Go {
        let title = match self.document.conflict() {
            None => return self.overwrite(data, after),
            Some(Conflict::FileHasChanged) => say!("file-has-changed"),
            Some(Conflict::FileMayHaveChanged) => say!("file-may-have-changed"),
        };
        let answers = [
            (Answer::KeepEditing, say!("answer-cancel")),
            (Answer::Overwrite(after), say!("answer-overwrite")),
        ];
        self.question = Some(Question::new(title, answers));
        Go::Stay
    }

    fn overwrite(&mut self, data: &mut EditorData, after: AfterSaving) -> Go {
        let level = match self.document.save(self.drawing.grid()) {
            Ok(level) => level,
            Err(reason) => {
                self.status = Some(say!("not-saved", reason));
                return Go::Stay;
            }
        };
        if LevelFolder::among(&data.folders).holds(&self.document.path) {
            data.commands.offer_level(level);
        }

        self.status = Some(say!("saved-as", name = self.document.id()));
        match after {
            AfterSaving::Stay => Go::Stay,
            AfterSaving::Leave => Go::Back,
        }
    }

    fn ask_to_leave(&mut self) -> Go {
        if self.is_saved() {
            return Go::Back;
        }
        let answers = [
            (Answer::Save(AfterSaving::Leave), say!("answer-save")),
            (Answer::Discard, say!("answer-discard")),
            (Answer::KeepEditing, say!("answer-cancel")),
        ];
        self.question = Some(Question::new(say!("unsaved-changes"), answers));
        Go::Stay
    }

    fn respond(&mut self, data: &mut EditorData, response: Response<Answer>) -> Go {
        let answer = match response {
            Response::Undecided => return Go::Stay,
            Response::Dismissed => Answer::KeepEditing,
            Response::Answered(answer) => answer,
        };
        self.question = None;

        match answer {
            Answer::Save(after) => self.save(data, after),
            Answer::Overwrite(after) => self.overwrite(data, after),
            Answer::Discard => {
                self.document.discard_draft();
                Go::Back
            }
            Answer::KeepEditing => Go::Stay,
        }
    }

    fn draw_footer(&self, paint: &mut Painter, area: Rect) {
        if let Some(status) = &self.status {
            paint.paragraph(area, status, paint.accent());
        } else if self.pen.is_down() {
            paint.hints(area, &say!("pen-is-down"), paint.faint());
        } else {
            paint.hints(area, &say!("editor-footer"), paint.faint());
        }
    }
}

impl Screen<EditorData<'_, '_>> for Editor {
    fn key(&mut self, data: &mut EditorData, key: Key) -> Go {
        self.status = None;
        if let Some(question) = &mut self.question {
            let response = question.key(&data.bindings, key);
            return self.respond(data, response);
        }

        // Several keys may come between two frames, and an earlier one may have shrunk the grid.
        self.pen.keep_inside(&self.drawing);
        match (key, Intent::of(&data.bindings, key)) {
            (Key::Char(letter), _) => self.command(data, letter),
            (Key::Enter, _) => self.command(data, 'd'),
            (Key::Backspace | Key::Delete, _) => self.command(data, 'x'),
            (Key::Esc, _) => self.command(data, 'q'),
            (_, Some(Intent::Go(direction))) => {
                let next = self.pen.cursor.offset(direction);
                self.pen.move_to(&mut self.drawing, next);
                Go::Stay
            }
            _ => Go::Stay,
        }
    }

    fn answer(&mut self, _: &mut EditorData, text: &str) -> Result<Go, String> {
        if let Some(property) = self.asked {
            property.set(&mut self.drawing, text)?;
        }
        Ok(Go::Stay)
    }

    fn wants_mouse(&self) -> bool {
        self.question.is_none()
    }

    fn mouse(&mut self, _: &mut EditorData, mouse: Mouse) -> Go {
        let Ok(&mut Some(view)) = self.view.get_mut() else {
            return Go::Stay;
        };

        let drawing = &mut self.drawing;
        let size = drawing.grid().size();
        let cell = view
            .cell_at(mouse.x, mouse.y)
            .filter(|&cell| size.contains(cell));
        match (mouse.gesture, cell) {
            (Gesture::Click | Gesture::RightClick, Some(cell)) => {
                self.pen.lift(drawing);
                self.pen.move_to(drawing, cell);
                let piece = match mouse.gesture {
                    Gesture::Click => self.pen.toggled(drawing, Piece::Wall),
                    _ => Piece::Open,
                };
                self.pen.put_down(drawing, piece);
                self.status = None;
            }
            (Gesture::Drag, Some(cell)) => self.pen.move_to(drawing, cell),
            (Gesture::Release, _) => self.pen.lift(drawing),
            _ => {}
        }
        Go::Stay
    }

    fn update(&mut self, _: &mut EditorData) -> Go {
        self.pen.keep_inside(&self.drawing);
        self.finder.check(self.drawing.grid());

        self.warnings.pop().map_or(Go::Stay, Go::Tell)
    }

    fn closing(&mut self, data: &mut EditorData) {
        if self.is_saved() {
            return;
        }
        let news = match self.document.keep_draft(&data.folders, self.drawing.grid()) {
            Ok(()) => say!("draft-kept", path = self.document.path.display()),
            Err(reason) => say!("not-saved", reason),
        };
        data.exit_message.set("editor", news);
    }

    fn keys(&self, _: &EditorData) -> Vec<(String, String)> {
        key_help()
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    fn draw(&self, _: &EditorData, paint: &mut Painter) {
        let Ok(mut last_view) = self.view.lock() else {
            return;
        };
        let grid = self.drawing.grid();
        let cursor = self.pen.cursor;
        let view = View::fit(paint.screen(), grid.size(), cursor, *last_view);
        *last_view = Some(view);

        let panel = Panel {
            grid,
            is_saved: self.is_saved(),
            cursor,
            mirror: self.pen.mirror,
            flaws: &self.finder.flaws,
        };
        view.draw_grid(paint, grid, &self.finder.flaws, cursor);
        panel.draw(paint, view.panel);
        self.draw_footer(paint, view.footer);

        if let Some(question) = &self.question {
            question.draw(paint);
        }
    }
}

/// Portals are never mirrored, since each has one twin.
fn place_portal(drawing: &mut Drawing, cell: Position) {
    if let Some(portal) = drawing.grid().next_portal() {
        drawing.set(cell, portal);
        drawing.finish_step();
    }
}
