#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // The first byte is the count, which is set right so that the file is recognised.
    let moves = data.get(1..data.len().min(226)).unwrap_or_default();
    inarow_fuzz::check_file("", &[&[moves.len() as u8], moves].concat());
});
