// Lines to and from Baize: $KIND,VERSION,NUMBER,...*CRC
#pragma once
#include <Arduino.h>
#include <util/crc16.h>

const uint8_t PROTOCOL_VERSION = 1;
const uint8_t MAX_LINE_BYTES = 96;
const uint8_t MAX_FIELDS = 16;

struct Line {
  char kind;  // 0 if the line is damaged or of another version.
  uint8_t count;
  uint16_t fields[MAX_FIELDS];
};

inline uint16_t crcOf(const char *text) {
  uint16_t crc = 0xFFFF;
  while (*text) crc = _crc_xmodem_update(crc, *text++);
  return crc;
}

inline void sendLine(char kind, const uint16_t *fields, uint8_t count) {
  char text[32];
  char *end = text + sprintf(text, "$%c,%u", kind, PROTOCOL_VERSION);
  for (uint8_t field = 0; field < count; field++) end += sprintf(end, ",%u", fields[field]);
  sprintf(end, "*%04X\n", crcOf(text + 1));
  Serial.print(text);
}

// `text` is what came between the dollar sign and the line's end.
inline bool parseLine(char *text, Line &line) {
  char *star = strchr(text, '*');
  if (!star || strlen(star) != 5) return false;
  *star = 0;
  char *at;
  if (strtoul(star + 1, &at, 16) != crcOf(text) || *at) return false;
  if (!text[0] || text[1] != ',' || strtoul(text + 2, &at, 10) != PROTOCOL_VERSION) return false;
  for (line.count = 0; *at == ',' && line.count < MAX_FIELDS; line.count++) {
    line.fields[line.count] = strtoul(at + 1, &at, 10);
  }
  return true;
}

// Takes one byte a call, so that no amount of input starves the buttons. True when a line has ended.
inline bool receiveLine(Line &line) {
  static char text[MAX_LINE_BYTES + 1];
  static uint8_t length = 0;
  const int next = Serial.read();
  if (next < 0 || next == '\r') return false;
  if (next != '\n') {
    if (next == '$') length = 0;
    else if (length < MAX_LINE_BYTES) text[length++] = next;
    return false;
  }
  text[length] = 0;
  length = 0;
  line.kind = parseLine(text, line) ? text[0] : 0;
  return true;
}
