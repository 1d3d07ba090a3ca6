export const NEW_NIGHT = "/n";
export const NIGHT_CODE_LENGTH = 10;

export const nightPath = (code: string) => `/n/${code}`;
export const nightFromPath = (table: string) => `/t/${table}/night`;
