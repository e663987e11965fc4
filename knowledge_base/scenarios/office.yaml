name: {zh: 办公场景, en: Office network}
order: 4
aliases: [办公, 办公网络, 企业办公, 办公组网, office]
means: {zh: 办公室员工上网和Wi-Fi覆盖, en: the network and Wi-Fi of an office's staff}
opener: {zh: 新办公室40个人，要做网络和Wi-Fi, en: A new office of 40 people needs a network and Wi-Fi}
ask: [users, area_m2, video_meetings, budget]

slots:
  area_m2:
    kind: area
    label: {zh: 面积（平方米）, en: Area (m²)}
    echo: {zh: "面积{value}平方米", en: "{value} m²"}
    question: {zh: 办公面积大约多少平方米？, en: "How large is the office, in square metres?"}
    split: true
  video_meetings:
    kind: flag
    label: {zh: 视频会议, en: Video meetings}
    echo: {zh: 要开视频会议, en: regular video meetings}
    echoes:
      "false": {zh: 不开视频会议, en: no video meetings}
    question: {zh: 平时经常开视频会议吗？, en: "Do you often hold video meetings?"}

sizing:
  assume:
    users: {value: 20}
    area_m2: {formula: users * 8}
    video_meetings: {value: false}
  tables:
    down_each: {by: video_meetings, values: {false: 3, true: 5}}
    up_each: {by: video_meetings, values: {false: 1, true: 2}}
  line:
    - of: downlink_mbps
      formula: users * down_each
      shown: {zh: "{users}人 × {down_each} Mbps", en: "{users} users × {down_each} Mbps"}
    - of: uplink_mbps
      formula: users * up_each
      shown: {zh: "{users}人 × {up_each} Mbps", en: "{users} users × {up_each} Mbps"}
  items:
    - category: 无线覆盖
      quantity: ceil(area_m2 / 100) * sites
      unit: {zh: 个, en: access point}
      shown: {zh: "{area_m2}平方米，每100平方米配1个AP", en: "{area_m2} m², one access point per 100 m²"}
