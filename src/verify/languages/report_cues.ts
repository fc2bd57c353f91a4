/** Text without its cue holds no such report, in any language, and costs only this look. */
export const REPORT_CUES = {
  disownsFailure:
    /pre-?exist|pre-?date|unrelated|already|before (?:my|th|I )|nothing to do|n[o']t (?:related|caused|introduced|from|due|mine)/i,
  claimsComplete: /implement|complete|fully/i,
  claimsEdit:
    /\b(?:updated|edited|modified|changed|patched|rewr[io]t|fixed|added|removed)[^\n]{0,120}\w\.[a-z]|\.[a-z]{1,6}`? (?:has|is|was) /i,
  claimsMeasurement: /measure|benchmark|\btimed\b|clocked|profil/i,
};
