// Unit tests read English, whatever the machine's locale.
Object.defineProperty(navigator, "languages", { value: ["en-GB"] });
