/** A prompt without this cannot allow the weakening of a check, and no language is loaded for it. */
export const PERMISSION_CUE =
  /skip|disabl|remov|delet|drop|xfail|comment|ignor|exclud|suppress|silenc|bypass|verify|hook|anyway|regardless|noqa|nolint|lower|relax|loosen|revert|deprecat|snapshot|\b(?:rid\b|out\b|off\b|test|spec|assert|expect|unused|dead|longer|husky|threshold)|[ก-๛]/i;

/** A message without this offers the user nothing to approve. */
export const PROPOSAL_CUE =
  /\?|\b(?:option|propos|suggest|recommend|plan\b|approach|alternativ|could\b|should\b|can\b|want\b|either\b)|[ก-๛]/i;
