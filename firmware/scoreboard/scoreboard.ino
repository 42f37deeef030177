// Baize's scoreboard, for an Arduino Uno or Nano. docs/reference/scoreboard.md has the wiring, and
// the serial protocol.
#include "buttons.h"
#include "digits.h"
#include "lines.h"
#include "score.h"

const uint32_t BAUD = 115200;
// Baize repeats the score every second. After this long without it, what is showing may be wrong.
const uint16_t ALONE_AFTER_MS = 6000;
const uint16_t PRESS_AGAIN_MS = 250;
const uint8_t PRESS_TRIES = 8;
// Noise on the line must not draw an answer to every burst.
const uint16_t HELLO_GAP_MS = 100;

Score score;
bool connected = false;
uint32_t heardAtMs = 0;
uint32_t helloAtMs = 0;

// A press is repeated until Baize moves on to another turn, which is its acknowledgement.
struct {
  uint16_t turn;
  uint8_t button;
  uint8_t triesLeft;
  uint32_t sentAtMs;
} press;

void sayHello() {
  helloAtMs = millis();
  sendLine('H', nullptr, 0);
}

void sendPress() {
  const uint16_t fields[] = {press.turn, press.button};
  sendLine('P', fields, 2);
  press.triesLeft--;
  press.sentAtMs = millis();
}

void standAlone() {
  connected = false;
  press.triesLeft = 0;
  showDashes();
  lightButtons(0);
}

void take(const Line &line) {
  if (!readScore(line, score)) {
    if (millis() - helloAtMs >= HELLO_GAP_MS) sayHello();
    return;
  }
  connected = true;
  heardAtMs = millis();
  if (score.turn != press.turn) press.triesLeft = 0;
  showScore(score);
  lightButtons(score.buttons);
  sendLine('A', &score.sequence, 1);
}

void setup() {
  beginDigits();
  beginButtons();
  standAlone();
  Serial.begin(BAUD);
  sayHello();
}

void loop() {
  // Buttons come first, so that a press belongs to the score that was showing when it was made.
  const int8_t button = newPress();
  if (button >= 0 && connected && bitRead(score.buttons, button) && press.triesLeft == 0) {
    press = {score.turn, (uint8_t)button, PRESS_TRIES, 0};
    sendPress();
  }
  if (press.triesLeft > 0 && millis() - press.sentAtMs >= PRESS_AGAIN_MS) sendPress();

  Line line;
  if (receiveLine(line)) take(line);
  if (connected && millis() - heardAtMs >= ALONE_AFTER_MS) standAlone();
}
