name: {zh: 视频监控, en: Video surveillance}
order: 5
aliases: [监控, 安防, 安防监控, 云监控, cctv]
means: {zh: 摄像头联网和录像云存储, en: cameras and cloud recording}
opener: {zh: 仓库要装8个摄像头，录像存30天, en: "A warehouse needs 8 cameras, with 30 days of recording"}
ask: [cameras, retention_days, resolution, budget]

questions:
  resolution: {zh: 摄像头要200万像素的，还是更清晰的400万、800万？, en: "Should the cameras be 1080p, 2K or 4K?"}

slots:
  cameras:
    kind: count
    label: {zh: 摄像头数, en: Cameras}
    echo: {zh: "{value}个摄像头", en: "{value} cameras"}
    echoes:
      "1": {zh: 1个摄像头, en: one camera}
    question: {zh: 一共要装几个摄像头？, en: "How many cameras do you need?"}
    maximum: 100000
    split: true
  retention_days:
    kind: days
    label: {zh: 录像保存（天）, en: Recording kept (days)}
    echo: {zh: "录像保存{value}天", en: "{value} days of recording"}
    question: {zh: 录像需要保存多少天？, en: "How many days should recordings be kept?"}
    maximum: 3650

sizing:
  assume:
    cameras: {value: 4}
    resolution: {value: 1080p}
    retention_days: {value: 7}
  tables:
    bitrate: {by: resolution, values: {720p: 1, 1080p: 2, 2k: 3, 4k: 8}}
  line:
    - of: uplink_mbps
      formula: cameras * bitrate * 1.2
      shown: {zh: "{cameras}路 × {bitrate} Mbps × 1.2", en: "{cameras} × {bitrate} Mbps × 1.2"}
  items:
    - category: 云存储
      quantity: total_cameras
      unit: {zh: 路, en: camera}
      at_least: {retention_days: retention_days}
