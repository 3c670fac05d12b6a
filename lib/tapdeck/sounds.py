"""The bank of effects that the console and all games share.

A line is: name, wave, kHz, volume (0..100), then notes as ms:Hz or, sliding, ms:Hz:Hz. An effect
takes ms x kHz bytes, and a game's effects may take 6 KB together.
"""

BANK = """
tick triangle 8 45 14:1200
choose triangle 8 70 20:880 30:1320
back triangle 8 60 20:880 30:587
count square 4 40 40:667
best pulse 8 60 60:784 60:988 60:1175 140:1568
plink triangle 8 95 130:523
chop noise 8 75 60:2600:700
thud triangle 4 100 260:150:40
widen triangle 8 90 45:784 45:988 80:1319
warn square 8 40 50:988
skid noise 8 35 80:3800:2400
wobble triangle 4 90 60:180:330 60:330:200 70:200:280
hop pulse 8 45 45:330:560
coin square 8 45 40:988 90:1319
whoosh noise 8 55 110:900:3600
crash noise 4 100 380:1500:120
gear pulse 4 60 110:110:220 150:160:330
launch triangle 8 85 120:260:880
capture triangle 8 90 50:440 100:659
star triangle 8 75 35:1319 70:1976
bullseye triangle 8 90 40:659 40:880 90:1319
lost triangle 4 90 420:620:70
flap noise 4 40 70:500:1300
gust noise 4 45 150:300:1100 150:1100:400
ring triangle 8 85 50:1047 100:1568
scrape noise 8 45 50:3900:3000
splat noise 4 100 90:1800:400 220:500:80
jump square 8 40 70:300:760
flip triangle 8 80 35:900:400 35:400:900
zap pulse 8 45 60:1800:400
shield triangle 8 70 90:220:262
boom noise 4 90 170:900:150
gem triangle 8 80 30:1175 60:1760
hurt square 4 60 200:300:70
goal pulse 8 55 40:523 40:659 70:1047
pip square 8 35 30:880
lock pulse 8 45 20:1400 25:700
release triangle 4 70 90:900:300
clack noise 8 80 35:1800:900
join square 4 40 40:440 60:880
topple noise 4 95 90:700:300 80:600:200 170:400:80
topout square 8 45 35:523 35:784 90:1047
cursor triangle 8 45 20:740
pour triangle 8 80 45:380:760
peg pulse 8 45 35:262:220
seal triangle 8 90 25:880 25:1109 45:1760
reveal triangle 4 60 70:500:1500
refuse square 4 45 40:147 50:131
boost pulse 4 50 80:400:1600
cleared triangle 4 90 45:523 45:659 45:784 90:1047
jammed square 4 50 50:262 50:220 80:165
"""
