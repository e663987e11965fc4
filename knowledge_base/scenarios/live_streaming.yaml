name: {zh: 网络直播, en: Live streaming}
order: 1
aliases: [直播, 电商直播, 直播带货, 直播场景, live]
means: {zh: 为开直播、推流配网络, en: a network for live streams}
opener: {zh: 客户做直播带货，有3个直播间, en: The customer sells by live stream and has 3 rooms}
ask: [rooms, devices, resolution, budget]

slots:
  rooms:
    kind: count
    label: {zh: 直播间数, en: Live rooms}
    echo: {zh: "{value}个直播间", en: "{value} live rooms"}
    echoes:
      "1": {zh: 1个直播间, en: one live room}
    question: {zh: 您一共有几个直播间？, en: "How many live rooms do you have?"}
    maximum: 10000
    split: true
  devices:
    kind: count
    label: {zh: 推流设备数, en: Streaming devices}
    echo: {zh: "{value}台推流设备", en: "{value} streaming devices"}
    echoes:
      "1": {zh: 1台推流设备, en: one streaming device}
    question: {zh: 同时推流的设备一共几台？, en: "How many devices stream at the same time?"}
    maximum: 100000
    split: true

sizing:
  assume:
    rooms: {value: 1}
    devices: {formula: rooms}
    resolution: {value: 1080p}
  tables:
    bitrate: {by: resolution, values: {720p: 4, 1080p: 8, 2k: 16, 4k: 30}}
  line:
    - of: uplink_mbps
      formula: devices * bitrate * 1.5
      shown: {zh: "{devices}台 × {bitrate} Mbps × 1.5", en: "{devices} × {bitrate} Mbps × 1.5"}
