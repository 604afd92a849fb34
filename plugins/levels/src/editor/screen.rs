//! The editor's keys, mouse and questions.

use std::path::Path;
use std::sync::Mutex;

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::document::{Conflict, Document};
use super::drafts::{self, Draft, Drafts};
use super::drawing::Drawing;
use super::flaws::FlawFinder;
use super::grid::{LevelGrid, Piece};
use super::panel::{Panel, key_help};
use super::pen::Pen;
use super::prompts::Property;
use super::question::{Question, Response};
use super::view::View;

/// Edits the [`Drawing`], which is a resource for as long as this is open.
pub(super) struct Editor {
    document: Document,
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
    pub fn open(world: &mut World, path: &Path) -> Result<Go, String> {
        let mut editor = Self::new(world, path)?;
        let drafts = Drafts::of_level(world, &editor.document.path);

        if let [newest, older @ ..] = &drafts.readable[..] {
            editor.restore(world, newest);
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

    pub fn open_draft(world: &mut World, draft: &Draft) -> Result<Go, String> {
        let mut editor = Self::new(world, &draft.level)?;
        editor.restore(world, draft);
        Ok(Go::open(editor))
    }

    /// Starts a level whose title cannot be told from its file's name.
    pub fn open_titled(world: &mut World, path: &Path, title: &str) -> Result<Go, String> {
        if path.exists() || !Drafts::of_level(world, path).readable.is_empty() {
            return Self::open(world, path);
        }
        let mut editor = Self::new(world, path)?;
        title.clone_into(&mut editor.document.saved.title);
        world.insert_resource(Drawing::new(editor.document.saved.clone()));
        Ok(Go::open(editor))
    }

    fn new(world: &mut World, path: &Path) -> Result<Self, String> {
        let document = Document::open(path)?;
        world.insert_resource(Drawing::new(document.saved.clone()));

        Ok(Self {
            document,
            pen: Pen::new(),
            finder: FlawFinder::new(world),
            status: None,
            warnings: Vec::new(),
            question: None,
            asked: None,
            view: Mutex::default(),
        })
    }

    fn restore(&mut self, world: &mut World, draft: &Draft) {
        if draft.grid == self.document.saved {
            drafts::discard(&draft.file);
            return;
        }
        let mut drawing = world.resource_mut::<Drawing>();
        drawing.copy_from(&draft.grid);
        drawing.finish_step();

        self.document.resume(draft);
        self.status = Some(say!("draft-restored"));
    }

    fn is_saved(&self, world: &World) -> bool {
        *grid(world) == self.document.saved
    }

    /// Does what a letter stands for.
    fn command(&mut self, world: &mut World, letter: char) -> Go {
        let mut drawing = world.resource_mut::<Drawing>();
        let wall = self.pen.toggled(&drawing, Piece::Wall);
        let start = self.pen.toggled(&drawing, Piece::Start);
        let was_drawing = self.pen.is_down();
        self.pen.lift(&mut drawing);

        match letter {
            'd' | 'q' if was_drawing => {}
            'd' => self.pen.put_down(&mut drawing, wall),
            ' ' | '#' => self.pen.dot(&mut drawing, wall),
            's' | '@' => self.pen.dot(&mut drawing, start),
            'x' => self.pen.dot(&mut drawing, Piece::Open),
            'p' => place_portal(&mut drawing, self.pen.cursor),
            'm' => self.pen.mirror = self.pen.mirror.next(),
            'u' => drawing.undo(),
            'y' => drawing.redo(),
            'r' => return self.ask(Property::Size, drawing.grid()),
            'n' => return self.ask(Property::Title, drawing.grid()),
            't' => return self.playtest(world),
            'w' => return self.save(world, AfterSaving::Stay),
            'q' => return self.ask_to_leave(world),
            _ => {}
        }
        Go::Stay
    }

    fn ask(&mut self, property: Property, grid: &LevelGrid) -> Go {
        self.asked = Some(property);
        Go::open(property.prompt(grid))
    }

    fn playtest(&mut self, world: &World) -> Go {
        match grid(world).to_level(&self.document.id()) {
            Ok(level) => {
                let mut request = world.resource::<Settings>().usual_round();
                request.level = Some(level.into());
                Go::Try(request)
            }
            Err(fault) => {
                self.status = Some(fault.to_string());
                Go::Stay
            }
        }
    }

    /// Saves, unless it has to ask first.
    fn save(&mut self, world: &mut World, after: AfterSaving) -> Go {
        let title = match self.document.conflict() {
            None => return self.overwrite(world, after),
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

    fn overwrite(&mut self, world: &mut World, after: AfterSaving) -> Go {
        let grid = grid(world).clone();
        if let Err(reason) = self.document.save(world, &grid) {
            self.status = Some(say!("not-saved", reason));
            return Go::Stay;
        }

        self.status = Some(say!("saved-as", name = self.document.id()));
        match after {
            AfterSaving::Stay => Go::Stay,
            AfterSaving::Leave => leave(world),
        }
    }

    fn ask_to_leave(&mut self, world: &mut World) -> Go {
        if self.is_saved(world) {
            return leave(world);
        }
        let answers = [
            (Answer::Save(AfterSaving::Leave), say!("answer-save")),
            (Answer::Discard, say!("answer-discard")),
            (Answer::KeepEditing, say!("answer-cancel")),
        ];
        self.question = Some(Question::new(say!("unsaved-changes"), answers));
        Go::Stay
    }

    fn respond(&mut self, world: &mut World, response: Response<Answer>) -> Go {
        let answer = match response {
            Response::Undecided => return Go::Stay,
            Response::Dismissed => Answer::KeepEditing,
            Response::Answered(answer) => answer,
        };
        self.question = None;

        match answer {
            Answer::Save(after) => self.save(world, after),
            Answer::Overwrite(after) => self.overwrite(world, after),
            Answer::Discard => {
                self.document.discard_draft();
                leave(world)
            }
            Answer::KeepEditing => Go::Stay,
        }
    }

    fn draw_footer(&self, paint: &mut Painter, area: Rect) {
        if let Some(status) = &self.status {
            paint.paragraph(area, status, paint.accent());
        } else if self.pen.is_down() {
            paint.centre(area, &say!("pen-is-down"), paint.faint());
        } else {
            paint.centre(area, &say!("editor-footer"), paint.faint());
        }
    }
}

impl Screen for Editor {
    fn key(&mut self, world: &mut World, key: Key) -> Go {
        self.status = None;
        if let Some(question) = &mut self.question {
            let response = question.key(world, key);
            return self.respond(world, response);
        }

        // Several keys may come between two frames, and an earlier one may have shrunk the grid.
        self.pen.keep_inside(world.resource());
        match (key, Intent::of(world.resource(), key)) {
            (Key::Char(letter), _) => self.command(world, letter.to_ascii_lowercase()),
            (Key::Enter, _) => self.command(world, 'd'),
            (Key::Backspace | Key::Delete, _) => self.command(world, 'x'),
            (Key::Esc, _) => self.command(world, 'q'),
            (_, Some(Intent::Go(direction))) => {
                let next = self.pen.cursor.offset(direction);
                self.pen.move_to(&mut world.resource_mut(), next);
                Go::Stay
            }
            _ => Go::Stay,
        }
    }

    fn answer(&mut self, world: &mut World, text: &str) -> Result<Go, String> {
        if let Some(property) = self.asked {
            property.set(&mut world.resource_mut(), text)?;
        }
        Ok(Go::Stay)
    }

    fn wants_mouse(&self) -> bool {
        true
    }

    fn mouse(&mut self, world: &mut World, mouse: Mouse) -> Go {
        let Ok(&mut Some(view)) = self.view.get_mut() else {
            return Go::Stay;
        };
        if let Some(question) = &self.question {
            let response = question.mouse(view.screen, mouse);
            return self.respond(world, response);
        }

        let mut drawing = world.resource_mut::<Drawing>();
        let size = drawing.grid().size();
        let cell = view
            .cell_at(mouse.x, mouse.y)
            .filter(|&cell| size.contains(cell));
        match (mouse.gesture, cell) {
            (Gesture::Click | Gesture::RightClick, Some(cell)) => {
                self.pen.lift(&mut drawing);
                self.pen.move_to(&mut drawing, cell);
                let piece = match mouse.gesture {
                    Gesture::Click => self.pen.toggled(&drawing, Piece::Wall),
                    _ => Piece::Open,
                };
                self.pen.put_down(&mut drawing, piece);
                self.status = None;
            }
            (Gesture::Drag, Some(cell)) => self.pen.move_to(&mut drawing, cell),
            (Gesture::Release, _) => self.pen.lift(&mut drawing),
            _ => {}
        }
        Go::Stay
    }

    fn update(&mut self, world: &mut World) -> Go {
        self.pen.keep_inside(world.resource());
        self.finder.check(grid(world));

        self.warnings.pop().map_or(Go::Stay, Go::Tell)
    }

    fn closing(&mut self, world: &mut World) {
        if self.is_saved(world) {
            return;
        }
        let news = match self.document.keep_draft(world, grid(world)) {
            Ok(()) => say!("draft-kept", path = self.document.path.display()),
            Err(reason) => say!("not-saved", reason),
        };
        world.resource_mut::<ExitMessage>().set("editor", news);
    }

    fn keys(&self, _: &World) -> Vec<(String, String)> {
        key_help()
    }

    fn takes_every_key(&self) -> bool {
        true
    }

    fn draw(&self, world: &World, paint: &mut Painter) {
        let Ok(mut last_view) = self.view.lock() else {
            return;
        };
        let grid = grid(world);
        let cursor = self.pen.cursor;
        let view = View::fit(paint.screen(), grid.size(), cursor, *last_view);
        *last_view = Some(view);

        let panel = Panel {
            grid,
            is_saved: self.is_saved(world),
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

fn grid(world: &World) -> &LevelGrid {
    world.resource::<Drawing>().grid()
}

fn leave(world: &mut World) -> Go {
    world.remove_resource::<Drawing>();
    Go::Back
}

/// Portals are never mirrored, since each has one twin.
fn place_portal(drawing: &mut Drawing, cell: Position) {
    if let Some(portal) = drawing.grid().next_portal() {
        drawing.set(cell, portal);
        drawing.finish_step();
    }
}
