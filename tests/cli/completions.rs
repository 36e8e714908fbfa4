use crate::support::run;

#[test]
fn every_shell_learns_the_subcommands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let run = run(&["completions", shell], "");
        assert_eq!((run.status, &*run.stderr), (0, ""));
        assert!(run.stdout.contains("timedemo") && run.stdout.contains("time-limit"), "{shell}");
    }
}

#[test]
fn an_unknown_shell_is_told_the_known_ones() {
    let run = run(&["completions", "cmd"], "");
    assert!(run.status == 2 && run.stderr.contains("powershell"), "{run:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn bash_completes_an_option_of_a_subcommand() {
    let ask = "COMP_WORDS=(stone-maze play --pre) COMP_CWORD=2
        _stone__maze stone-maze --pre play; echo $COMPREPLY";
    let script = run(&["completions", "bash"], "").stdout + ask;
    let bash = std::process::Command::new("bash").args(["-c", &script]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&bash.stdout), "--presenter\n");
}
