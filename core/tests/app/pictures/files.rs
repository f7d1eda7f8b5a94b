//! What the files hold.

use std::ops::Range;

use coganh_core::app::pure::{Format, picture};
use coganh_core::game::Record;
use coganh_core::rules::{Rules, Side};

use super::image::Image;
use super::long_game::{Play, long_game};

const QUICK_WIN: &str = "c2c3 a5b4 c3d4 b4a3 c4b4 b5a5 c5b5";
const RED_STRIP: Range<f32> = 0.0..0.14;
const BLUE_STRIP: Range<f32> = 1.08..1.19;
const FOOT: Range<f32> = 1.19..1.37;

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

fn png(text: &str) -> Image {
    Image::of_png(&picture(record(text), Format::Png).unwrap())
}

/// The frames that stay, after all that moves.
fn rests(gif: &[u8]) -> Vec<Image> {
    Image::of_gif(gif).into_iter().filter(|&(_, ms)| ms >= 800).map(|(image, _)| image).collect()
}

#[test]
fn a_png_shows_the_last_position() {
    let (image, game) = (png("c2c3 a5b4 c3d4"), record("c2c3 a5b4 c3d4").game);
    assert_eq!((image.width, image.pixels.len()), (1080, 1080 * 1485));
    assert!(image.shows(&game.position(), Side::Blue));
    assert!(!image.shows(&game.start(), Side::Blue));
}

#[test]
fn a_name_keeps_its_marks_however_they_are_written() {
    let named = |name| png(&format!("[Blue \"{name}\"] a2a3"));
    let (composed, plain) = (named("Việt"), named("Viet"));
    assert!(composed == named("Vie\u{323}\u{302}t"));
    assert!(composed.band(BLUE_STRIP) != plain.band(BLUE_STRIP));
    assert!(composed.band(RED_STRIP) == plain.band(RED_STRIP));
}

#[test]
fn the_result_stands_at_the_foot() {
    let [open, won, drawn] = ["*", "1-0", "1/2-1/2"].map(|it| png(&format!("a2a3 {it}")));
    assert!(open.band(FOOT) != won.band(FOOT) && won.band(FOOT) != drawn.band(FOOT));
    assert!(open.band(0.0..FOOT.start) == won.band(0.0..FOOT.start));
}

#[test]
fn the_widest_names_keep_clear_of_all_beside_them() {
    let short = png("[Blue \"An\"] [Red \"An\"] a2a3 1-0");
    for letter in ["W", "Ợ", "Щ", "ư", "漢"] {
        let name = letter.repeat(32);
        let long = png(&format!("[Blue \"{name}\"] [Red \"{name}\"] a2a3 1-0"));
        for (band, margin) in [(RED_STRIP, 140), (FOOT, 30)] {
            let pairs = short.band(band.clone()).iter().zip(long.band(band)).enumerate();
            let columns = pairs.filter(|(_, (one, other))| one != other).map(|(at, _)| at % 1080);
            let gap = columns.map(|x| x.min(1080 - x)).min().unwrap();
            assert!(gap >= margin, "{letter} comes within {gap} pixels of the edge");
        }
    }
}

#[test]
fn a_gif_shows_each_move_in_motion_and_rests_longest_at_the_end() {
    let frames = Image::of_gif(&picture(record(QUICK_WIN), Format::Gif).unwrap());
    let moves: Vec<_> = frames.split_inclusive(|&(_, ms)| ms >= 800).collect();
    let game = record(QUICK_WIN).game;
    assert_eq!(moves.len(), game.positions().len());
    for (ply, (frames, position)) in moves.iter().zip(game.positions()).enumerate() {
        assert!(frames.last().unwrap().0.shows(position, Side::Blue), "{ply}");
        assert_eq!(frames.windows(2).any(|it| it[0].0 != it[1].0), ply > 0, "{ply}");
    }
    assert!(frames.last().unwrap().1 > 3000);
}

#[test]
fn moving_pieces_leave_no_trace() {
    // Both end with a5b4 in the same position, and everything before that differs.
    let [one, other] = ["a1b2 e4e3 e1d2 a5b4", "e1d2 e4e3 a1b2 a5b4"]
        .map(|game| rests(&picture(record(game), Format::Gif).unwrap()).pop().unwrap());
    let channels = one.pixels.as_flattened().iter().zip(other.pixels.as_flattened());
    assert!(channels.map(|(one, other)| one.abs_diff(*other)).max() < Some(32));
}

#[test]
fn sixty_plies_take_under_a_megabyte() {
    for (rules, play) in
        Rules::BOTH.into_iter().flat_map(|it| [(it, Play::Random), (it, Play::Wild)])
    {
        let game = long_game(rules, play, 60);
        let gif = picture(game.clone().into(), Format::Gif).unwrap();
        assert!(gif.len() < 1_000_000, "{rules}, {play:?}: {} bytes", gif.len());
        let rests = rests(&gif);
        assert_eq!(rests.len(), 61);
        assert!(rests.iter().zip(game.positions()).all(|(image, it)| image.shows(it, Side::Blue)));
    }
}

#[test]
fn a_game_of_over_500_plies_makes_only_a_png() {
    let record = Record::from(long_game(Rules::Standard, Play::Random, 501));
    let refusal = picture(record.clone(), Format::Gif).unwrap_err();
    assert_eq!(refusal.to_string(), "a GIF holds at most 500 plies, and this game has 501");
    let image = Image::of_png(&picture(record.clone(), Format::Png).unwrap());
    assert!(image.shows(&record.game.position(), Side::Blue));
}
