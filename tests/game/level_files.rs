//! Finding the user's levels, and what is said about those that are not quite right.

use std::fs;

use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::commands::run_in;

const GRID: &str = "......\n..@...\n......\n";

pub fn home_with(files: &[(&str, &[u8])]) -> TempDir {
    let home = tempdir().unwrap();
    let folder = home.path().join("ecsnake/levels");
    fs::create_dir_all(&folder).unwrap();
    for (name, bytes) in files {
        fs::write(folder.join(name), bytes).unwrap();
    }
    home
}

fn first_line(out: &str) -> Value {
    serde_json::from_str(out.lines().next().unwrap()).unwrap()
}

#[test]
fn a_level_in_the_folder_is_found_by_its_id_or_its_files_name() {
    let home = home_with(&[("mine.txt", GRID.as_bytes())]);
    for name in ["mine", "mine.txt", "MINE.TXT"] {
        for command in ["level check --json", "sim --trace --max-moves 1 --level"] {
            assert_eq!(
                run_in(home.path(), &format!("{command} {name}")).lines()[0]["width"],
                6
            );
        }
    }
    run_in(home.path(), "sim --level nowhere").fails(2, "temple, ");
    run_in(home.path(), "level check nowhere").fails(1, ", mine");
}

#[test]
fn a_level_that_a_built_in_one_hides_is_told_of_and_can_be_reached() {
    let home = home_with(&[("garden.txt", GRID.as_bytes())]);

    for command in ["level check --json", "sim --trace --max-moves 1 --level"] {
        let hidden = run_in(home.path(), &format!("{command} garden"));
        assert!(hidden.err.contains("give garden.txt"), "{}", hidden.err);
        assert_eq!(first_line(&hidden.out)["width"], 24);

        let own = run_in(home.path(), &format!("{command} garden.txt"));
        assert_eq!(own.lines()[0]["width"], 6);
    }
}

#[test]
fn list_names_each_level_once_and_says_which_files_it_skips() {
    let other = GRID.replace('.', " ").replace("  @", "# @");
    let home = home_with(&[
        ("Mine.level", GRID.as_bytes()),
        ("mine.txt", other.as_bytes()),
        ("empty.txt", b""),
        ("backup.txt~", GRID.as_bytes()),
    ]);
    let list = run_in(home.path(), "list --json");

    let levels = first_line(&list.out)["levels"].to_string();
    assert!(levels.ends_with(r#""campaign-peak","Mine"]"#), "{levels}");
    assert!(list.err.contains("mine.txt: another level has this name"));
    assert!(list.err.contains("empty.txt, line 1: there is no grid"));
}

#[test]
fn a_file_past_the_limit_is_refused_by_name() {
    let home = home_with(&[("huge.txt", &vec![b'\n'; (8 << 20) + 1])]);
    run_in(home.path(), "level check huge").fails(1, "huge.txt: it is larger than the limit");
}

#[test]
fn a_title_in_another_encoding_gives_way_to_the_files_name() {
    let gbk = [b"name = \xbb\xa8\xd4\xb0\n", GRID.as_bytes()].concat();
    let home = home_with(&[
        ("mine.txt", &gbk),
        ("walls.txt", b"#####\n#@\xa8\x80#\n#####\n"),
    ]);
    let check = run_in(home.path(), "level check mine --json");
    assert_eq!(first_line(&check.out)["name"], "mine");
    assert!(
        check
            .err
            .contains("mine.txt, line 1: the text is not UTF-8"),
        "{}",
        check.err
    );
    run_in(home.path(), "level check walls").fails(1, "line 2: the text is not UTF-8");
}

#[test]
fn level_check_counts_dead_ends() {
    let notch = "#######\n#     #\n# @   #\n#     #\n### ###\n#######\n";
    let home = home_with(&[("notch", notch.as_bytes())]);
    assert_eq!(
        run_in(home.path(), "level check notch --json").lines()[0]["dead_ends"],
        1
    );
}
