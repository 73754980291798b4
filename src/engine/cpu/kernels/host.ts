export declare function testRegex(regex: u32, entry: u32): bool;
