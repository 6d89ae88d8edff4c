# Made by `python -m wiring.draw` from the pin map. Edit wiring/draw/harnesses.py.
options: {"fontname": "DejaVu Sans", "color_mode": "full"}
tweak: {"override": {"graph": {"ranksep": "1.4", "nodesep": "0.2"}}}
connectors:
  Supply:
    type: "Supply, 12 V, 1 A"
    pins: ["+", "−"]
    pinlabels: ["Centre", "Sleeve"]
    show_name: false
    show_pincount: false
  Pi:
    type: "Pi header"
    pins: [33, 39]
    pinlabels: ["Coin · GPIO 13", "Ground"]
    show_name: false
    show_pincount: false
  Board:
    type: "Coin board"
    pins: ["12V", "0V", "IN", "P", "GND"]
    pinlabels: ["Supply +", "Supply −", "Pulses", "To the Pi", "Ground"]
    show_name: false
    show_pincount: false
    notes: "No wire joins P or GND\nto 12V, 0V or IN."
  Acceptor:
    type: "Coin acceptor"
    pins: ["DC12V", "GND", "COIN"]
    pinlabels: ["Supply", "Ground", "Pulses"]
    show_name: false
    show_pincount: false
    notes: "Output set to NO.\nNothing on COUNTER."
cables:
  W1:
    type: "22 AWG, with a 1 A fuse\nin the red wire"
    colors: ["RD", "BK"]
    show_name: false
    show_wirecount: false
    show_wirenumbers: false
  W2:
    type: "22 AWG"
    colors: ["RD", "BK", "WH"]
    show_name: false
    show_wirecount: false
    show_wirenumbers: false
  W3:
    type: "Jumpers, under 20 cm"
    colors: ["YE", "BK"]
    show_name: false
    show_wirecount: false
    show_wirenumbers: false
connections:
  - [{"Supply": "+"}, {"W1": 1}, {"Board": "12V"}]
  - [{"Supply": "−"}, {"W1": 2}, {"Board": "0V"}]
  - [{"Board": "12V"}, {"W2": 1}, {"Acceptor": "DC12V"}]
  - [{"Board": "0V"}, {"W2": 2}, {"Acceptor": "GND"}]
  - [{"Board": "IN"}, {"W2": 3}, {"Acceptor": "COIN"}]
  - [{"Pi": 33}, {"W3": 1}, {"Board": "P"}]
  - [{"Pi": 39}, {"W3": 2}, {"Board": "GND"}]
