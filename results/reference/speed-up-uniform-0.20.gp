# From pivot, which does not replace this file once it is edited: 93bb4584f1c2e165
# To draw the plot again, run: gnuplot speed-up-uniform-0.20.gp
reset
set encoding utf8
set terminal svg size 560,609 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-uniform-0.20.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.806in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-uniform-0.20.pdf'
# set terminal pngcairo size 1120,1218 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-uniform-0.20.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        14.1748     12.7966     17.3721
7        37.5258     29.0246     42.1521
10       58.1538     41.4837     63.5163
14       102.532     81.4264     105.044
20       115.034     74.372      126.213
28       138.281     124.8       147.176
40       219.075     191.883     234.925
56       354.68      293.705     397.136
75       370.262     288.397     394.439
100      423.892     375.297     528.218
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        6.14737     6.07328     8.38001
7        15.0413     10.3243     17.6821
10       35.0649     31.3773     36.6225
14       51.9231     39.7967     61.1086
20       87.449      82.8716     99.9646
28       150         134.647     161.931
40       220.349     169.307     263.512
56       363.636     307.198     426.301
75       373.529     353.903     394.505
100      466.102     409.299     512.075
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        10.6182     9.44995     12.2604
7        22.5387     18.914      24.6517
10       43.4483     33.1344     46.2298
14       70.3125     66.2208     72.3512
20       48.4181     35.5945     52.5086
28       16.8571     16.0742     18.2274
40       18.7624     17.6369     20.4114
56       19.8347     17.8018     21.0409
75       20.2552     19.1375     20.7364
100      20          18.2556     20.5191
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        2.04196     1.73975     2.09306
7        3.64        2.96951     3.92851
10       5.47826     4.14014     5.93562
14       7.87938     7.12138     8.32445
20       11.4726     10.0766     12.4529
28       13.3083     12.358      14.712
40       17.7103     15.4012     17.9035
56       19.6185     17.801      20.0676
75       13.1063     12.6589     13.4326
100      15.3846     14.4089     15.6355
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        1.92105     1.70587     2.48484
7        2.78927     2.6681      3.21075
10       4.67822     4.14069     4.94474
14       5.81062     4.97195     5.91256
20       6.80159     6.33792     7.52567
28       8.08219     7.70298     8.83363
40       10.0531     8.43586     11.3654
56       12.2867     11.8206     13.1518
75       13.4249     12.5629     14.1702
100      14.0127     10.3742     16.2472
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.724566    0.635544    0.802539
7        0.81069     0.763287    0.825002
10       0.832599    0.682044    0.849566
14       0.719361    0.644947    0.728284
20       0.458289    0.436871    0.486749
28       0.553125    0.538222    0.577041
40       0.61129     0.572404    0.62465
56       0.642857    0.61702     0.642857
75       0.651282    0.633587    0.657393
100      0.650888    0.63227     0.660308
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        1.11027     0.903576    1.3001
7        1.34317     1.18826     1.44711
10       1.47656     1.34892     1.56431
14       1.32787     1.22528     1.40112
20       1.30046     1.20773     1.41362
28       1.27338     1.21574     1.3409
40       1.16975     1.06122     1.26356
56       1.1465      1.10811     1.21543
75       1.12389     1.08651     1.15256
100      1.07843     1.06913     1.09981
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        1           1           1
7        1           1           1
10       1           1           1
14       1           1           1
20       1           1           1
28       1           1           1
40       1           1           1
56       1           1           1
75       1           1           1
100      1           1           1
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        0.909657    0.798783    1.03537
7        0.914573    0.883424    0.957515
10       0.954545    0.845924    0.981134
14       0.926773    0.854698    0.946478
20       0.912673    0.877479    0.962553
28       0.917098    0.902063    0.957444
40       0.889671    0.846172    0.93792
56       0.930233    0.891203    0.977108
75       0.92029     0.907555    0.935055
100      0.909091    0.907034    0.930366
END

# The look that all plots share.
text_colour = '#222222'
faint = '#555555'
set style line 1000 linecolor rgb '#e2e2e2' linewidth 1 dashtype solid
set grid xtics ytics linestyle 1000
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5 textcolor rgb text_colour
set xtics offset 0, 0.2
unset mxtics
unset mytics
set errorbars 0
set pointintervalbox 0 # or gnuplot 6 draws a second, blank marker under each one

set multiplot
set label 'Speed-up over bfs on uniform:0.20' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; AMD EPYC, avx2' noenhanced at screen 0.021, 0.929 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5928, screen 0.8966
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.31323 : 736.72]
set ytics ('1×' 1, '3×' 3, '10×' 10, '30×' 30, '100×' 100, '300×' 300)
set label 'speed-up' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.105, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.069, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.033, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.415, 0.105, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.415, 0.069, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.415, 0.033, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.735, 0.105, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.735, 0.069, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.735, 0.033

# The lower panel.
unset label
set margins screen 0.1536, screen 0.9786, screen 0.2266, screen 0.5304
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.39537 : 1.7285]
set ytics ('0.5×' 0.5, '0.7×' 0.7, '1×' 1, '1.5×' 1.5)
set label 'board size N' noenhanced at graph 0.5, screen 0.158 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle
unset multiplot
unset output
