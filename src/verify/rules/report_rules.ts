export const REPORT_RULES = {};
