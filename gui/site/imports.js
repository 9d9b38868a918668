// The functions that the site's module imports, for Emscripten's linker.
/* global addToLibrary, HEAPU8 */
addToLibrary({
  host_is_space_or_control: (letter) =>
    /[\p{White_Space}\p{Cc}]/u.test(String.fromCodePoint(letter)),
  host_modifies_letter_before: (letter) =>
    /\p{Grapheme_Extend}|\p{Emoji_Modifier}|\u200d/u.test(
      String.fromCodePoint(letter),
    ),
  host_is_invisible: (letter) =>
    /[\p{Cf}\p{Default_Ignorable_Code_Point}]/u.test(
      String.fromCodePoint(letter),
    ),
  host_random: (bytes, count) =>
    crypto.getRandomValues(HEAPU8.subarray(bytes, bytes + count)),
});
