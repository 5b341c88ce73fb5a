# From pivot, which does not replace this file once it is edited: b0d848252a5afadd
# To draw the plot again, run: gnuplot speed-up-serpentine.gp
reset
set encoding utf8
set terminal svg size 560,609 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-serpentine.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.806in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-serpentine.pdf'
# set terminal pngcairo size 1120,1218 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-serpentine.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        12.7152     9.6022      17.3042
7        11.15       7.84751     14.8274
10       4.81897     4.62223     6.78892
14       5.34653     5.10415     5.84804
20       7.21683     5.66648     7.75825
28       10.5495     9.02481     12.1724
40       14.0467     13.6786     19.362
56       22.7068     22.4683     28.3334
75       27.4364     22.8856     36.4204
100      38.8696     30.9039     50.0618
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        10.8475     7.7672      13.0463
7        12.3889     9.31216     13.7708
10       1.58357     1.58357     2.05204
14       0.964286    0.919824    1.12232
20       1.03721     0.934784    1.12753
28       1.01857     1.01099     1.24632
40       0.962667    0.886383    1.29351
56       1.05594     0.980527    1.2917
75       0.535124    0.509919    0.763868
100      0.522807    0.492562    0.687218
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        7.71084     5.48094     10.8807
7        6.75758     5.48504     9.03064
10       5.98501     5.63215     8.59809
14       5.7754      5.43775     6.33891
20       2.41603     2.27588     2.75383
28       1.77778     1.67875     2.46716
40       1.84184     1.59457     2.55874
56       1.89937     1.80608     2.41055
75       1.72667     1.56073     2.34893
100      1.68679     1.55995     2.19654
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        1.3617      1.01165     1.77538
7        1.31176     1.17608     1.62095
10       1.05075     1.05075     1.48762
14       1.27208     1.21345     1.40083
20       1.30409     1.18817     1.41263
28       1.22684     1.17513     1.42695
40       1.11248     1.03559     1.46772
56       1.14394     1.0916      1.44453
75       0.860465    0.789454    1.10951
100      0.89759     0.847442    1.03551
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        1.77778     1.55523     2.52416
7        2.06481     1.51577     2.67119
10       1.09823     1.0145      1.22432
14       0.892562    0.785523    1.05236
20       0.854406    0.785067    0.929432
28       0.842105    0.823569    0.890418
40       0.804009    0.695933    0.864927
56       0.73301     0.710426    0.841635
75       0.773134    0.700135    0.817101
100      0.785589    0.717382    0.925677
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        1.03784     0.870395    1.33426
7        1.28161     1.15433     1.6677
10       2.49554     2.49554     3.61013
14       5.45455     4.59566     5.99638
20       8.88446     8.2388      9.52299
28       12.8        11.2578     14.5044
40       19.7268     18.2815     23.2966
56       30.2        26.7414     34.5003
75       30.1865     26.9951     40.8955
100      39.9107     36.6158     51.8785
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        1.09091     0.920063    1.45518
7        1.04206     0.883359    1.24011
10       0.789548    0.789548    1.07025
14       1.01887     0.939829    1.11989
20       1.04206     0.918208    1.14644
28       0.979592    0.935926    1.13354
40       0.965241    0.897949    1.0589
56       1.07092     0.969065    1.13593
75       1.02372     0.914978    1.1561
100      1.02523     0.767455    1.24796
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
5        0.864865    0.739882    1.00568
7        0.867704    0.68339     1.03687
10       0.796296    0.735038    0.931428
14       0.794118    0.767085    0.839739
20       0.822878    0.659564    0.906359
28       0.817021    0.747641    0.860646
40       0.764021    0.73621     0.832058
56       0.747525    0.73685     0.827949
75       0.796923    0.689389    0.903222
100      0.730392    0.667842    0.873672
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
set label 'Speed-up over bfs on serpentine' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; AMD EPYC, avx2' noenhanced at screen 0.021, 0.929 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5928, screen 0.8966
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.38938 : 65.626]
set ytics ('0.5×' 0.5, '1×' 1, '2×' 2, '5×' 5, '10×' 10, '20×' 20, '50×' 50)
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
set yrange [0.59398 : 2.9661]
set ytics ('0.7×' 0.7, '1×' 1, '1.5×' 1.5, '2×' 2)
set label 'board size N' noenhanced at graph 0.5, screen 0.158 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle
unset multiplot
unset output
