export const INSTANCE_ID = 'EXAMPLEINSTANCE01';
export const INSTANCE_TOKEN = 'EXAMPLEINSTANCETOKEN01';
export const CLIENT_TOKEN = 'Fexampleclienttoken01S';
