// Five buttons, each between its pin and ground, and a lamp for each.
#pragma once
#include <Arduino.h>

const uint8_t BUTTONS = 5;
const uint8_t BUTTON_PINS[BUTTONS] = {2, 3, 4, 5, 6};
const uint8_t LAMP_PINS[BUTTONS] = {A0, A1, A2, A3, A4};
// Longer than a spike from a light being switched, and shorter than any finger.
const uint8_t DOWN_FOR_MS = 20;
// Longer than a worn contact bounces.
const uint8_t UP_FOR_MS = 80;

inline void beginButtons() {
  for (uint8_t button = 0; button < BUTTONS; button++) {
    pinMode(BUTTON_PINS[button], INPUT_PULLUP);
    pinMode(LAMP_PINS[button], OUTPUT);
  }
}

inline void lightButtons(uint16_t lit) {
  for (uint8_t button = 0; button < BUTTONS; button++) digitalWrite(LAMP_PINS[button], bitRead(lit, button));
}

// The button that has just been pressed, or -1. One that is held, or stuck since the start, must come up first.
inline int8_t newPress() {
  static struct {
    bool down;
    bool armed;
    uint32_t changedAtMs;
  } contacts[BUTTONS];
  const uint32_t nowMs = millis();
  for (uint8_t button = 0; button < BUTTONS; button++) {
    auto &contact = contacts[button];
    const bool down = digitalRead(BUTTON_PINS[button]) == LOW;
    if (down != contact.down) contact = {down, contact.armed, nowMs};
    const uint32_t steadyMs = nowMs - contact.changedAtMs;
    if (!down && steadyMs >= UP_FOR_MS) contact.armed = true;
    if (down && contact.armed && steadyMs >= DOWN_FOR_MS) {
      contact.armed = false;
      return button;
    }
  }
  return -1;
}
