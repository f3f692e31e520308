/** The build sets this: it is true in the standalone app, and false in the server's page. */
declare const STANDALONE: boolean;
