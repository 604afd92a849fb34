use ecsnake_core::prelude::*;
use ecsnake_levels::parse_level;

const RINGED: &str = "########\n#  #  1#\n# @    #\n#1   # #\n########\n";
const OPEN: &str = "### ###\n#  @  #\n   #\n### ###\n";

fn framed(grid: &str) -> String {
    format!("name = Two rooms\nauthor = Anyone\nstart\n{grid}end\n")
}

#[track_caller]
fn read(text: &str) -> Level {
    parse_level("id", text).unwrap_or_else(|error| panic!("line {}: {error}\n{text}", error.line))
}

#[track_caller]
fn assert_fault(text: &str, line: usize, cause: &str) {
    let error = parse_level("id", text).expect_err("it should be refused");
    assert!(
        error.line == line && error.to_string().contains(cause),
        "{}: {error}",
        error.line
    );
}

/// The text as editors, chat programs and other systems leave it.
fn as_people_save(text: &str) -> Vec<String> {
    let each_line = |before: &str, after: &str| {
        text.lines()
            .map(|line| format!("{before}{line}{after}\n"))
            .collect::<String>()
    };
    vec![
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\r\r\n"),
        text.replace('\n', "\n\n"),
        text.replace('\n', "\u{2028}"),
        text.replace(' ', "\u{a0}"),
        text.replace(' ', "\u{2003}"),
        text.replace('#', "#\u{200b}")
            .replace("start", "\u{feff}start"),
        text.replace("start", " START ")
            .replace("end", "End\t")
            .replace("name =", " NAME\t="),
        text.replace("Two rooms", "\"Two rooms\""),
        text.replace("= Two rooms", ": “Two  rooms” "),
        text.trim_end().to_owned(),
        each_line("", "  "),
        each_line("", "\t"),
        each_line("    ", ""),
        each_line("\t", ""),
        format!("\n \n{text}\n\n"),
        format!("{text}\u{1a}"),
        format!("```text\n{text}```\n"),
        format!("My level #2\n===========\n\n{text}\nHave fun!"),
        format!("; a comment\n#\n# Made by me@example.org\n#\ncolour = red\n{text}# The end\n"),
        format!("#############\n# A comment #\n#############\n\n{text}"),
    ]
}

#[test]
fn a_full_ring_is_the_border() {
    let level = read(&framed(RINGED));
    assert_eq!(level.rows(), ["  #  1", " @    ", "1   # "]);
    assert_eq!(level.id(), "id");
    assert_eq!(level.title(), "Two rooms");
    assert_eq!(level.starts(), [Position::new(1, 1)]);
    assert_eq!(
        Vec::from_iter(level.portals()),
        [('1', Position::new(5, 0), Position::new(0, 2))]
    );
}

#[test]
fn without_a_full_ring_every_cell_is_playable() {
    assert_eq!(
        read(OPEN).rows(),
        ["### ###", "#  @  #", "   #   ", "### ###"]
    );
    assert_eq!(read("####\n#@ #\n\n#  #\n# ##").size().to_string(), "4x5");
    assert_eq!(
        read("#####\n#@#..\n#####").rows(),
        ["#####", "#@#  ", "#####"]
    );
    assert_eq!(read("....\n.@..\n....").rows(), ["    ", " @  ", "    "]);
    assert_eq!(read("start\n  @\n   #\nend").rows(), ["  @ ", "   #"]);
}

#[test]
fn spaces_that_square_a_grid_off_are_cells() {
    let grid = "     \n @ # \n     \n";
    for text in [grid.to_owned(), framed(grid)] {
        assert_eq!(read(&text).rows(), ["     ", " @ # ", "     "]);
    }
}

#[test]
fn levels_as_people_save_them_read_the_same() {
    for clean in [
        framed(RINGED),
        RINGED.to_owned(),
        framed(OPEN),
        OPEN.to_owned(),
    ] {
        for saved in as_people_save(&clean) {
            assert_eq!(read(&saved), read(&clean), "{saved:?}");
        }
    }
}

#[test]
fn a_border_makes_stray_white_space_harmless() {
    assert_eq!(
        read("#####\n  #@  #\n\n\n  #   #\n  #####"),
        read("#####\n#@  #\n#   #\n#####")
    );
}

#[test]
fn the_title_is_the_name_or_the_id_and_is_safe_to_print() {
    assert_eq!(read(RINGED).title(), "id");
    assert_eq!(read(&format!("name =\n{RINGED}")).title(), "id");
    assert_eq!(
        read(&format!("name = a\u{1b}[2J\tb\u{202e}\n{RINGED}")).title(),
        "a?[2J b"
    );
    assert_eq!(parse_level("x\u{7}\ny", RINGED).unwrap().title(), "x? y");
}

#[test]
fn a_fault_names_its_line_and_cause() {
    assert_fault("", 1, "no grid");
    assert_fault("name = x\nstart\n\nend", 2, "no grid");
    assert_fault(&framed(&RINGED.replace('@', " ")), 5, "no start");
    assert_fault("@@@@\n@@@@\n.@..", 3, "one start too many");
    assert_fault(
        &RINGED.replace("#1", "# ").replace('\n', "\r\n\r\n"),
        3,
        "portal 1 is unpaired",
    );
    assert_fault(&RINGED.replace("@ ", "@1"), 4, "third end");
    assert_fault(&RINGED.replace("@ ", "@\u{fffd}"), 3, "is not a cell");
}

#[test]
fn what_could_be_read_two_ways_is_refused() {
    assert_fault(&RINGED.replace("@    ", "@\t"), 3, "tab");
    assert_fault("#  #\n\t@\n#  #", 2, "tab");
    assert_fault(&format!("\nstart\n{RINGED}"), 2, "no `end`");
    assert_fault(&format!("{RINGED}end"), 6, "no `start`");
    assert_fault(&framed(RINGED).repeat(2), 12, "one level");
    assert_fault(&format!("{}# @ #", framed(RINGED)), 10, "outside");
    assert_fault(
        &format!("name = Other\n{}", framed(RINGED)),
        2,
        "second name",
    );
    assert_fault(
        &RINGED.replace("@    ", "@ "),
        3,
        "5 wide but the border is 8",
    );
    assert_fault(&RINGED.replace("# @", " # @"), 3, "indented");
    assert_fault("# # #\n\n# @ #\n\n# # #", 2, "double spacing");
}

#[test]
fn a_mistyped_row_of_a_bare_grid_is_not_taken_for_a_comment() {
    assert_fault("##x###\n# @  #\n######", 1, "'x' is not a cell");
    assert_fault("##xx##\n# @  #\n######", 1, "'x' is not a cell");
    assert_fault("######\n# @  #\n##xx##", 3, "'x' is not a cell");
    assert_fault("######\n# hi #\n# @  #\n######", 2, "'h' is not a cell");
    assert_fault("######\n#@ hi#\n######", 2, "'h' is not a cell");
}

#[test]
fn one_wrong_character_anywhere_in_a_bare_grid_is_refused_by_its_line() {
    for grid in [
        "..........\n..@...##..\n..........",
        "....\n.@..\n....",
        RINGED,
    ] {
        for (at, _) in grid.match_indices(['.', '#', ' ']) {
            for typo in ["x", ",", "é"] {
                let line = 1 + grid[..at].matches('\n').count();
                assert_fault(
                    &format!("{}{typo}{}", &grid[..at], &grid[at + 1..]),
                    line,
                    "is not a cell",
                );
            }
        }
    }
    assert_fault(
        "..........\n..@...##..\n....xx....\n...oo.....",
        3,
        "'x' is not a cell",
    );
    assert_fault("     \n @ # \n  x  ", 3, "'x' is not a cell");
}

#[test]
fn a_title_round_a_bare_grid_is_not_a_row() {
    for grid in [RINGED, "..........\n..@...##..\n..........\n"] {
        for title in [
            "2020",
            "11",
            "1.12.2026",
            "Level 1",
            "v1.0",
            "Well...",
            "==========",
        ] {
            assert_eq!(read(&format!("{title}\n{grid}")), read(grid), "{title}");
            assert_eq!(read(&format!("{grid}\n{title}")), read(grid), "{title}");
        }
    }
    assert_eq!(read(&format!("1.1\n{RINGED}")), read(RINGED));
    assert_eq!(read("2020\n####\n#@ #\n####").size().to_string(), "2x1");
    assert_eq!(read("1..1\n.@..").portals().len(), 1);
    assert_fault("2020\n.@..\n....", 1, "a title or a row of portals");
}

#[test]
fn a_lid_that_does_not_fit_its_sides_is_refused() {
    assert_fault(&RINGED[1..], 1, "7 wide but the border is 8");
    assert_fault(&format!("#{RINGED}"), 1, "9 wide but the border is 8");
    assert_fault(&RINGED[..RINGED.len() - 2], 5, "7 wide but the border is 8");
    assert_eq!(read(" ### \n#@  #\n#####").size().to_string(), "5x3");
}

#[test]
fn a_level_may_be_1000x1000_and_no_more() {
    let ringed = |width: usize, height: usize| {
        let lid = "#".repeat(width + 2);
        let row = format!("#{}#\n", " ".repeat(width));
        format!("{lid}\n{}{lid}", row.repeat(height)).replacen(' ', "@", 1)
    };
    assert_eq!(read(&ringed(1000, 1000)).size().area(), 1_000_000);
    assert_fault(&ringed(1001, 3), 2, "1000x1000");
    assert_fault(&ringed(3, 1001), 1002, "1000x1000");
}

#[test]
fn the_largest_level_reads_the_same_as_people_save_it() {
    let border = "#".repeat(1002);
    let row = format!("#{}#\n", " ".repeat(1000));
    let grid = format!("{border}\n{}{border}\n", row.repeat(1000)).replacen(' ', "@", 1);
    let clean = framed(&grid);
    let level = read(&clean);

    for saved in [
        clean.replace('\n', "\r\r\n"),
        clean.replace(' ', "\u{2003}"),
        clean.replace('\n', "  \n        "),
    ] {
        assert!(read(&saved) == level);
    }
}

#[test]
fn more_lines_or_longer_ones_than_any_level_needs_are_refused() {
    let blank_lines = "\n".repeat(8_000_000);
    assert_fault(
        &format!("{blank_lines}{RINGED}"),
        10_001,
        "at most 10000 lines",
    );
    assert_fault(
        &format!("{RINGED}{blank_lines}"),
        10_001,
        "at most 10000 lines",
    );

    let name = "n".repeat(7_000_000);
    assert_fault(
        &format!("name = {name}\n{RINGED}"),
        1,
        "at most 10000 characters",
    );
}

#[test]
fn any_text_gives_a_level_or_a_line_of_the_file() {
    let pieces = [
        "#",
        "###",
        "\n",
        "\n",
        "\n###\n",
        " ",
        "\t",
        "@",
        "1",
        ".",
        "é",
        "ab",
        ";",
        "\nstart\n",
        "\nend\n",
    ];
    let mut stream = Stream::new(0, "texts");
    let mut levels = 0;
    for _ in 0..50_000 {
        let text: String = (0..stream.below(14))
            .map(|_| *stream.pick(&pieces).unwrap())
            .collect();
        match parse_level("id", &text) {
            Ok(_) => levels += 1,
            Err(error) => {
                assert!(
                    (1..=text.lines().count().max(1)).contains(&error.line),
                    "{text:?}"
                )
            }
        }
    }
    assert!(levels > 1000);
}

#[test]
fn a_persian_title_keeps_its_non_joiner() {
    let title = "راه\u{200c}ها";
    let text = format!("name={title}\nstart\n######\n#@   #\n#    #\n#    #\n######\nend\n");
    assert_eq!(parse_level("roads", &text).unwrap().title(), title);
}
