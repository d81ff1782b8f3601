/** Of the asset in which a build leaves its drawings for the next. It is no part of a version, and is never served or exported. */
export const DRAWINGS_TYPE = "application/x-xrl-drawings";
