// `import "skewlab/player"` does nothing while a page is rendered on a server.
export {};
