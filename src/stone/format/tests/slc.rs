//! Collections in XML.

use super::*;

pub(super) const SLC: &str = r#"<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE SokobanLevels SYSTEM "SokobanLev.dtd">
<SokobanLevels>
  <Title>Odds & ends</Title>
  <Description>Not a level: #@$.#</Description>
  <LevelCollection Copyright="Ann">
    <Level Id="Tom &amp; Zo&#235;" Width="9" Height="5">
      <L>  ####</L>
      <L>###&#32;&#x20;####</L>
      <L><![CDATA[#  $ .* #]]></L>
      <!-- <L>####</L> -->
      <L># @ #   #</L>
      <L>#########</L>
    </Level>
    <Level Id='2' Copyright="Bo"><L>#</L><L/><L></L><L>#@$.#</L></Level>
    <Level Id="3"><L>#@$.#</L></Level>
  </LevelCollection>
</SokobanLevels>
"#;

#[test]
fn levels_titles_and_authors_are_read() {
    let collection = Collection::read(&utf16(SLC, u16::to_le_bytes)).unwrap();
    let levels: Vec<Level> = collection.entries().map(|entry| entry.level.unwrap()).collect();
    let credits: Vec<_> =
        levels.iter().map(|l| (&*l.title, l.author.as_deref().unwrap())).collect();
    assert_eq!(credits, [("Tom & Zoë", "Ann"), ("2", "Bo"), ("3", "Ann")]);
    assert_eq!(collection.title(), Some("Odds & ends"));
    assert_eq!(levels[0].board, only_level(CRATES).board);
    assert_eq!(levels[1].board.size().height, 4);
}

#[test]
fn a_fault_costs_only_its_own_level() {
    for (from, to, place) in [
        ("# @ #", "# @x#", "line 12, column 13"),
        ("#   #</L>", "#   #", "line 13, column 7"),
        ("<L># @", "# @", "line 12, column 7"),
        ("    </Level>\n", "", "line 14, column 5"),
    ] {
        let read = summary(&entries(SLC.replacen(from, to, 1)));
        assert!(read[0].starts_with(place), "{read:?}");
        assert_eq!(read[1..], ["5x4", "5x1"]);
    }
}

#[test]
fn a_file_that_is_cut_off_keeps_its_whole_levels() {
    for cut in ["Id='2'", "<L/>"] {
        let read = entries(&SLC[..SLC.find(cut).unwrap()]);
        assert_eq!(read.iter().map(|entry| entry.level.is_ok()).collect::<Vec<_>>(), [true, false]);
    }
}

#[test]
fn entities_and_nesting_cost_nothing() {
    let file = format!(
        "<!DOCTYPE a [<!ENTITY a \"&a;&a;\">]>{}<Level Id=\"&a;\"><L>#@$.#</L></Level>",
        "<a>".repeat(20_000)
    );
    assert_eq!(only_level(file).title, "&a;");
}
