//! The list of the player's levels and drafts, to edit, play or delete.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::data::EditorData;
use super::drafts::{DamagedDraft, Draft, Drafts};
use super::prompts::LONGEST_TITLE;
use super::screen::Editor;
use crate::file::{level_id, load_level};
use crate::folder::LevelFolder;

const LIST_COLUMNS: i32 = 42;

/// What some system's file names cannot hold.
const NOT_IN_FILE_NAMES: [char; 9] = ['/', '\\', ':', '*', '?', '"', '<', '>', '|'];

pub(super) struct LevelPicker {
    rows: Vec<MenuItem<Row>>,
    /// Whether another screen may have changed the files since they were listed.
    is_stale: bool,
    menu: Menu,
    /// The level under the cursor, or why it cannot be played.
    preview: Option<Result<Level, String>>,
    question: Option<Question<Answer>>,
}

#[derive(Clone)]
enum Row {
    NewLevel,
    Level(PathBuf),
    Draft(Draft),
    DamagedDraft(DamagedDraft),
}

#[derive(Clone)]
enum Answer {
    Keep,
    DeleteLevel(PathBuf),
    DeleteDraft(PathBuf),
}

impl Row {
    fn level(&self) -> Option<Result<Level, String>> {
        match self {
            Self::NewLevel => None,
            Self::Level(file) => Some(load_level(file).map(|loaded| loaded.level)),
            Self::Draft(draft) => {
                let level = draft.grid.to_level(&level_id(&draft.level));
                Some(level.map_err(|fault| fault.to_string()))
            }
            Self::DamagedDraft(draft) => Some(Err(draft.report())),
        }
    }

    fn edit(&self, folders: &Folders) -> Result<Go, String> {
        match self {
            Self::NewLevel => {
                let prompt = Prompt::new(say!("level-name"), "", LONGEST_TITLE);
                Ok(Go::open(prompt))
            }
            Self::Level(file) => Editor::open(folders, file),
            Self::Draft(draft) => Editor::open_draft(draft),
            Self::DamagedDraft(draft) => Err(draft.report()),
        }
    }

    /// A draft is only tried, since no table of scores could name it.
    fn play(&self, data: &EditorData) -> Go {
        match (self.level(), self) {
            (None, _) => Go::Stay,
            (Some(Err(reason)), _) => Go::Tell(reason),
            (Some(Ok(level)), Self::Draft(_)) => Go::Try(data.round_on(level)),
            (Some(Ok(level)), _) => Go::Play(data.round_on(level)),
        }
    }

    fn ask_to_delete(&self) -> Option<Question<Answer>> {
        let (title, delete) = match self {
            Self::NewLevel => return None,
            Self::Level(file) => (
                say!("delete-level", name = file_name(file)),
                Answer::DeleteLevel(file.clone()),
            ),
            Self::Draft(Draft { file, .. }) | Self::DamagedDraft(DamagedDraft { file }) => {
                (say!("delete-draft"), Answer::DeleteDraft(file.clone()))
            }
        };
        let answers = [
            (Answer::Keep, say!("answer-keep")),
            (delete, say!("answer-delete")),
        ];
        Some(Question::new(title, answers))
    }
}

impl LevelPicker {
    pub fn new(folders: &Folders) -> Self {
        Self {
            rows: list_rows(folders),
            is_stale: false,
            menu: Menu::default(),
            preview: None,
            question: None,
        }
    }

    fn current(&self) -> &Row {
        self.menu.current(&self.rows).unwrap_or(&Row::NewLevel)
    }

    fn refresh(&mut self, folders: &Folders) {
        if std::mem::take(&mut self.is_stale) {
            self.rows = list_rows(folders);
            self.preview = self.current().level();
        }
    }

    fn respond(&mut self, data: &mut EditorData, response: Response<Answer>) -> Go {
        let answer = match response {
            Response::Undecided => return Go::Stay,
            Response::Dismissed => Answer::Keep,
            Response::Answered(answer) => answer,
        };
        self.question = None;
        self.is_stale = true;

        let deleted = match answer {
            Answer::Keep => Ok(()),
            Answer::DeleteDraft(file) => delete(&file),
            Answer::DeleteLevel(file) => delete_level(data, &file),
        };
        deleted.map_or_else(Go::Tell, |()| Go::Stay)
    }
}

impl Screen<EditorData<'_, '_>> for LevelPicker {
    fn key(&mut self, data: &mut EditorData, key: Key) -> Go {
        self.refresh(&data.folders);
        if let Some(question) = &mut self.question {
            let response = question.key(&data.bindings, key);
            return self.respond(data, response);
        }

        match key {
            Key::Char('p') => self.current().play(data),
            Key::Char('x') | Key::Delete => {
                self.question = self.current().ask_to_delete();
                Go::Stay
            }
            _ => match self.menu.handle(&data.bindings, &self.rows, key) {
                MenuEvent::Back => Go::Back,
                MenuEvent::Chosen(row, _) => {
                    self.is_stale = true;
                    row.edit(&data.folders).unwrap_or_else(Go::Tell)
                }
                _ => {
                    self.preview = self.current().level();
                    Go::Stay
                }
            },
        }
    }

    fn answer(&mut self, data: &mut EditorData, title: &str) -> Result<Go, String> {
        start_level(&data.folders, title)
    }

    fn update(&mut self, data: &mut EditorData) -> Go {
        self.refresh(&data.folders);
        Go::Stay
    }

    fn keys(&self, _: &EditorData) -> Vec<(String, String)> {
        vec![
            (say!("picker-enter"), say!("picker-edits")),
            ("P".to_owned(), say!("picker-plays")),
            ("X".to_owned(), say!("picker-deletes")),
            ("Esc".to_owned(), say!("picker-goes-back")),
        ]
    }

    fn draw(&self, _: &EditorData, paint: &mut Painter) {
        let mut area = paint.page(&say!("entry-editor"), &say!("picker-footer"));
        self.menu
            .draw(paint, area.take_left(paint.wider(LIST_COLUMNS)), &self.rows);

        match &self.preview {
            None => {}
            Some(Err(reason)) => {
                paint.paragraph(area.inset(1, 0), reason, paint.role(Role::Danger))
            }
            Some(Ok(level)) => {
                let heading = format!("{}  {}", level.title(), level.size());
                paint.centre(area.take_top(1), &heading, Style::PLAIN.bold());
                Thumbnail::of_level(level).draw(paint, area);
            }
        }
        if let Some(question) = &self.question {
            question.draw(paint);
        }
    }
}

/// A level with drafts has a row for each of them, in place of its own.
fn list_rows(folders: &Folders) -> Vec<MenuItem<Row>> {
    let drafts = Drafts::all(folders);
    let mut drafts_by_level: BTreeMap<PathBuf, Vec<Draft>> = BTreeMap::new();
    for file in LevelFolder::among(folders).files() {
        drafts_by_level.insert(file, Vec::new());
    }
    for draft in drafts.readable {
        drafts_by_level
            .entry(draft.level.clone())
            .or_default()
            .push(draft);
    }

    let mut files_by_id: BTreeMap<String, usize> = BTreeMap::new();
    for file in drafts_by_level.keys() {
        *files_by_id.entry(level_id(file)).or_default() += 1;
    }

    let mut rows = vec![MenuItem::new(Row::NewLevel, say!("new-level"))];
    for (file, drafts) in drafts_by_level {
        // Files that share an id are told apart, or the wrong one might be deleted.
        let mut name = level_id(&file);
        if files_by_id[&name] > 1 {
            name = file_name(&file);
        }
        let count = drafts.len();
        if count == 0 {
            rows.push(MenuItem::new(Row::Level(file), &name));
        }
        for (number, draft) in (1..).zip(drafts) {
            let note = say!("has-draft", number, count);
            rows.push(MenuItem::new(Row::Draft(draft), &name).showing(note));
        }
    }
    for draft in drafts.damaged {
        rows.push(MenuItem::new(
            Row::DamagedDraft(draft),
            say!("damaged-draft"),
        ));
    }
    rows
}

/// The title may be any text, and the file is named as much like it as is safe.
fn start_level(folders: &Folders, title: &str) -> Result<Go, String> {
    let title = title.trim();
    let safe = title.replace(NOT_IN_FILE_NAMES, " ");
    let id = safe.trim_matches([' ', '.']);
    if id.is_empty() {
        return Err(say!("type-a-name"));
    }

    let folder = LevelFolder::among(folders);
    let file = match folder.with_id(id) {
        Some(file) => file,
        None => folder.new_file(format!("{id}.txt").as_ref())?,
    };
    Editor::open_titled(folders, &file, title)
}

fn file_name(file: &Path) -> String {
    file.file_name().unwrap_or_default().display().to_string()
}

fn delete_level(data: &mut EditorData, file: &Path) -> Result<(), String> {
    delete(file)?;

    // Another file may have the same id, as `maze.level` has that of `maze.txt`.
    let id = level_id(file);
    let other = LevelFolder::among(&data.folders).with_id(&id);
    match other.map(|other| load_level(&other)) {
        Some(Ok(other)) => data.commands.offer_level(other.level),
        _ => data.commands.withdraw_level(&id),
    }
    Ok(())
}

fn delete(file: &Path) -> Result<(), String> {
    fs::remove_file(file).map_err(|error| say!("not-deleted", path = file.display(), error))
}
