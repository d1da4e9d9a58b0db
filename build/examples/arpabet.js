/** ARPAbet in IPA. Only AH and ER are written differently without stress. */
const IPA = Object.fromEntries(
  `AA:ɑ AE:æ AH:ʌ AH0:ə AO:ɔ AW:aʊ AY:aɪ EH:ɛ ER:ɝ ER0:ɚ EY:eɪ IH:ɪ IY:i OW:oʊ OY:ɔɪ UH:ʊ UW:u
   B:b CH:tʃ D:d DH:ð F:f G:ɡ HH:h JH:dʒ K:k L:l M:m N:n NG:ŋ P:p R:ɹ S:s SH:ʃ T:t TH:θ V:v W:w
   Y:j Z:z ZH:ʒ`
    .split(/\s+/)
    .map((pair) => pair.split(':')),
)

/** @param {string} phoneme As in the CMU dictionary, where a vowel ends in its stress: 0, 1 or 2. */
export function inIpa(phoneme) {
  return IPA[phoneme] ?? IPA[phoneme.slice(0, -1)]
}
