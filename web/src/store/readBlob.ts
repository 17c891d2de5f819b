/** Unlike `Blob.text`, `readAsText` honours a byte-order mark, such as Notepad's for UTF-16. */
export function readBlob(blob: Blob, how: "readAsText" | "readAsDataURL"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader[how](blob);
  });
}
