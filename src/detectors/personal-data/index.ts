export { findPersonalData } from './find.js';
export { PERSONAL_DATA_TYPES, type PersonalDataHit, type PersonalDataType } from './types.js';
export { findUnlistedSensitiveNumbers } from './unlisted.js';
