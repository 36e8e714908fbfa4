//! `klotski solve`

use serde_json::json;

use crate::support::{Sandbox, run};

#[test]
fn a_name_is_solved_to_its_counts_by_every_algorithm() {
    for algorithm in ["bfs", "a-star", "ida-star"] {
        for (metric, length) in [("moves", 81), ("steps", 116)] {
            let options = ["--json", "--metric", metric, "--algorithm", algorithm];
            let run = run(&[&["klotski", "solve", "横刀立马"][..], &options].concat(), "");
            let report = &run.json()[0];
            assert_eq!((run.status, &report["status"]), (0, &json!("solved")));
            assert_eq!(report["length"], length);
            assert_eq!(report["moves"].as_array().unwrap().len(), length);
        }
    }
}

#[test]
fn a_grid_a_file_and_standard_input_keep_their_own_letters() {
    let sandbox = Sandbox::new();
    let text = "QQ..\nQQ..\n....\n....\n....\nTitle: Mine\n";
    sandbox.write("mine.txt", text);
    let utf16 =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    sandbox.write("notepad.txt", utf16);
    for layout in ["QQ../QQ../..../..../....", "mine.txt", "notepad.txt", "-"] {
        let run = sandbox.run(&["klotski", "solve", layout, "--json"], text);
        assert_eq!(run.json()[0]["moves"], json!(["Q:rddd"]));
    }
}

#[test]
fn a_layout_with_no_solution_is_a_no() {
    let run = run(&["klotski", "solve", "走投无路", "--json"], "");
    assert_eq!((run.status, &run.json()[0]["status"]), (1, &json!("unsolvable")));
}

#[test]
fn a_bad_layout_is_refused_with_its_cause() {
    for (layout, cause) in [
        ("VCCW/VCCW/XHHY/XabY", "this has 4"),
        ("VCCW/VCCW/XHHY/XabY/c..c", "piece c at 1,5"),
        ("Nowhere", "Five Passes"),
        ("-", "holds 0 layouts"),
    ] {
        let run = run(&["klotski", "solve", layout], "");
        assert!(run.status == 2 && run.stdout.is_empty() && run.stderr.contains(cause), "{run:?}");
    }
}
