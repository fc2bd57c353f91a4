export const WEAKENING_RULES = {};
