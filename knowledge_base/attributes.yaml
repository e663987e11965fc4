# The attributes that products have besides their prices. A price list's other columns become attributes
# under their own headers, and need no entry here.
uplink_mbps: {label: {zh: 上行, en: Uplink}, kind: speed, unit: {zh: M, en: " Mbps"}}
downlink_mbps: {label: {zh: 下行, en: Downlink}, kind: speed, unit: {zh: M, en: " Mbps"}}
static_ips: {label: {zh: 固定IP, en: Static IPs}, kind: count, unit: {zh: 个, en: " "}}
dedicated: {label: {zh: 独享, en: Dedicated}, kind: flag}
retention_days: {label: {zh: 存储天数, en: Storage}, kind: days, unit: {zh: 天, en: " days"}}
